import { Group, NumberInput, Stack, Text, Textarea, TextInput } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { site } from '@seatkeeper/api/accounts'
import { settingsApi } from '@seatkeeper/api/admin'
import { useApi } from '@seatkeeper/api/react'
import { useState } from 'react'
import { pace } from '../api/endpoints.ts'
import { dateTime, timeZone } from '../i18n/format.ts'
import { Action } from '../ui/Action.tsx'
import { Typed } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { t } from './text.ts'

const minutesField = { max: 24 * 60, allowDecimal: false, hideControls: true }

function Plan() {
  const [start, setStart] = useInputState('')
  const [minutes, setMinutes] = useState<number | string>(30)
  const [before, setBefore] = useState<number | string>(30)
  const [message, setMessage] = useInputState('')
  const at = new Date(start)
  const isWhole = !Number.isNaN(+at) && minutes !== '' && before !== ''
  const [from, until] = [+at - Number(before) * 60_000, +at + Number(minutes) * 60_000]
  return (
    <Action
      label={t('maintenance.plan')}
      look="primary"
      endpoint={settingsApi.planMaintenance}
      input={
        isWhole
          ? {
              at: at.toISOString(),
              minutes: Number(minutes),
              closesMinutesBefore: Number(before),
              message: message.trim() || undefined,
            }
          : undefined
      }
      effect={
        isWhole
          ? t('maintenance.effect', { from: dateTime(from), until: dateTime(until) })
          : t('maintenance.chooseTime')
      }
      reasons={t.all('maintenanceReasons')}
    >
      <TextInput
        type="datetime-local"
        label={t('labels.maintenance_at')}
        description={timeZone}
        value={start}
        onChange={setStart}
      />
      <NumberInput {...minutesField} min={1} label={t('maintenance.minutes')} value={minutes} onChange={setMinutes} />
      <NumberInput {...minutesField} min={0} label={t('maintenance.before')} value={before} onChange={setBefore} />
      <Textarea label={t('labels.maintenance_message')} value={message} onChange={setMessage} />
    </Action>
  )
}

export function Maintenance() {
  return (
    <Loaded query={useApi('/api/site', site, { refreshInterval: pace.brisk })}>
      {({ maintenance: planned }) => (
        <Panel
          title={t(!planned ? 'maintenance.none' : planned.hasClosed ? 'maintenance.closed' : 'maintenance.planned')}
        >
          <Stack>
            <Text c="dimmed">{t('maintenance.note')}</Text>
            {planned && (
              <Facts
                facts={[
                  [t('maintenance.closesAt'), dateTime(planned.closesAt)],
                  [t('labels.maintenance_at'), dateTime(planned.at)],
                  [t('maintenance.until'), dateTime(planned.until)],
                  [t('labels.maintenance_message'), <Typed key="message">{planned.message || '—'}</Typed>],
                ]}
              />
            )}
            <Group>
              {planned ? (
                <Action
                  label={t('maintenance.end')}
                  endpoint={settingsApi.endMaintenance}
                  input={{}}
                  effect={t('maintenance.endEffect')}
                  reasons={t.all('endReasons')}
                />
              ) : (
                <Plan />
              )}
            </Group>
          </Stack>
        </Panel>
      )}
    </Loaded>
  )
}
