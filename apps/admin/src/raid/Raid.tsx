import { Alert, Group, NativeSelect } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { site } from '@seatkeeper/api/accounts'
import { raidApi } from '@seatkeeper/api/admin'
import { useApi } from '@seatkeeper/api/react'
import { IconShieldLock } from '@tabler/icons-react'
import { pace } from '../api/endpoints.ts'
import { dayAndTime, duration } from '../i18n/format.ts'
import { Action } from '../ui/Action.tsx'
import { t } from './text.ts'

const hour = 3_600_000
const lengths = (hours: number[]) =>
  hours.map((count) => ({ value: String(count * hour), label: duration(count * hour) }))

const useRaid = () => useApi('/api/site', site, { refreshInterval: pace.brisk }).data?.raid

/** For the masthead, so that it is at hand on every page. */
export function RaidSwitch() {
  const [lasts, setLasts] = useInputState(String(hour))
  const [age, setAge] = useInputState(String(hour))
  if (useRaid() !== null) return null
  return (
    <Action
      label={t('start')}
      look="row"
      endpoint={raidApi.start}
      input={{ duration: Number(lasts), youngerThan: Number(age) }}
      effect={t('effect', { lasts: duration(Number(lasts)), age: duration(Number(age)) })}
      reasons={t.all('reasons')}
    >
      <NativeSelect label={t('lasts')} data={lengths([0.25, 1, 3, 12, 24, 72])} value={lasts} onChange={setLasts} />
      <NativeSelect label={t('age')} data={lengths([0.25, 1, 24, 168])} value={age} onChange={setAge} />
    </Action>
  )
}

export function RaidBanner() {
  const raid = useRaid()
  if (!raid) return null
  return (
    <Alert color="red" mb="md" title={t('on', { until: dayAndTime(raid.until) })} icon={<IconShieldLock aria-hidden />}>
      <Group justify="space-between">
        {t('held', { since: dayAndTime(raid.accountsSince) })}
        <Action
          label={t('end')}
          look="row"
          endpoint={raidApi.end}
          input={{}}
          effect={t('endEffect')}
          reasons={t.all('endReasons')}
        />
      </Group>
    </Alert>
  )
}
