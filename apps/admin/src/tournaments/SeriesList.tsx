import { Group, NativeSelect, Stack, Text } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { type Series, seriesApi } from '@seatkeeper/api/admin'
import { titleOfGame } from '../games/catalogue.ts'
import { calendarDate, weekday } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { useClubZone } from '../settings/use-club-zone.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { ChangeSeries, CreateSeries, weekFromMonday } from './SeriesForm.tsx'
import { t } from './text.ts'

const tones = { active: 'good', paused: 'wary', ended: 'plain' } as const

function Skip({ series: { id, coming } }: { series: Series }) {
  const [chosen, choose] = useInputState('')
  const day = (coming.find(({ day }) => day === chosen) ?? coming[0])?.day
  if (!day) return null
  return (
    <Action
      label={t('series.skip')}
      look="row"
      endpoint={seriesApi.skip}
      input={{ id, day }}
      effect={t('series.skipEffect')}
      reasons={t.all('breakReasons')}
    >
      <NativeSelect
        label={t('series.date')}
        data={coming.map(({ day }) => ({ value: day, label: calendarDate(day) }))}
        value={day}
        onChange={choose}
      />
    </Action>
  )
}

const SetStatus = ({ id, status }: Pick<Series, 'id' | 'status'>) => (
  <Action
    label={t(`series.set.${status}`)}
    look="row"
    endpoint={seriesApi.setStatus}
    input={{ id, status }}
    effect={t(`series.setEffect.${status}`)}
    reasons={t.all(status === 'paused' ? 'breakReasons' : 'seriesReasons')}
  />
)

const Actions = ({ series }: { series: Series }) =>
  series.status !== 'ended' && (
    <Group gap="xs" wrap="nowrap">
      <ChangeSeries series={series} />
      <Skip series={series} />
      <SetStatus id={series.id} status={series.status === 'active' ? 'paused' : 'active'} />
      <SetStatus id={series.id} status="ended" />
    </Group>
  )

function scheduleOf({ week, weekdays, time }: Series): string {
  const days = weekFromMonday.filter((day) => weekdays.includes(day)).map(weekday)
  return `${t(`series.weeks.${week}`)} · ${days.join(' ')} · ${time}`
}

export function SeriesList() {
  const zone = useClubZone()
  return (
    <Stack gap="sm">
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {t('series.zone', { zone })}
        </Text>
        <CreateSeries />
      </Group>
      <ListTable
        endpoint={seriesApi.list}
        empty={t('series.none')}
        columns={[
          { title: words('name'), sort: 'name', cell: (row) => <Typed>{row.name}</Typed> },
          { title: words('game'), cell: (row) => `${titleOfGame(row.game)} · ${t(`formats.${row.format}`)}` },
          { title: words('when'), cell: scheduleOf },
          { title: t('series.next'), cell: (row) => <When at={row.coming[0]?.at ?? null} /> },
          {
            title: words('state'),
            cell: (row) => <Tag tone={tones[row.status]}>{t(`series.statuses.${row.status}`)}</Tag>,
          },
          { title: words('actions'), cell: (row) => <Actions series={row} /> },
        ]}
      />
    </Stack>
  )
}
