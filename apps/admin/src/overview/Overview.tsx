import { Group, SimpleGrid, Text } from '@mantine/core'
import {
  overviewApi,
  overviewRange,
  type Recorded,
  type Overview as Statistics,
  type Tally,
} from '@seatkeeper/api/admin'
import { dropReason } from '@seatkeeper/protocol'
import { pace, useRead } from '../api/endpoints.ts'
import { t as drops } from '../drops/text.ts'
import { dateTime, duration, number, timeZone } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { useSearch } from '../ui/address.ts'
import { To } from '../ui/cells.tsx'
import { RangeChoice } from '../ui/filters.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { LogPanel } from '../ui/LogPanel.tsx'
import { Figure, Page, Panel } from '../ui/Page.tsx'
import { Chart } from './Chart.tsx'
import { charts } from './charts.ts'
import { t } from './text.ts'

const sumOf = ({ points }: Statistics, name: Tally | Recorded) =>
  points.reduce((total, point) => total + point[name], 0)

/** A count of records, which leads to the list of just those. */
function Counted({ name, overview }: { name: Recorded; overview: Statistics }) {
  const range = { from: new Date(overview.from).toISOString(), to: new Date(overview.to).toISOString() }
  const link =
    name === 'abandons'
      ? { path: '/abandons', search: range }
      : { path: '/absences', search: { ...range, reason: name } }
  return <To {...link}>{number(sumOf(overview, name))}</To>
}

function Drops(overview: Statistics) {
  return (
    <Panel title={t('drops')}>
      <Text size="sm" c="dimmed" mb="xs">
        {t('dropsNote')}
      </Text>
      {dropReason.options.map((reason) => (
        <Group
          key={reason}
          role="group"
          aria-label={words(`absences.${reason}`)}
          justify="space-between"
          fz="sm"
          mih={24}
        >
          {words(`absences.${reason}`)} <Counted name={reason} overview={overview} />
        </Group>
      ))}
    </Panel>
  )
}

function Figures({ range, ...overview }: Statistics & { range: string }) {
  const { now } = overview
  const sum = (name: Tally) => sumOf(overview, name)
  const recoveries = sum('recoveries')
  return (
    <SimpleGrid cols={{ base: 2, md: 3, xl: 6 }}>
      <Figure label={t('online')} value={number(now.online)} />
      <Figure label={t('live')} value={number(now.casualTables + now.rankedTables + now.tournamentTables)} />
      <Figure label={t('away')} value={number(now.seatsAway)} />
      <Figure label={t('within', { label: t('resumed'), range })} value={number(sum('byReplay') + sum('byView'))} />
      <Figure label={t('recovery')} value={recoveries > 0 ? duration(sum('recoveryTime') / recoveries) : '—'} />
      <Figure
        label={t('within', { label: t('abandons'), range })}
        value={<Counted name="abandons" overview={overview} />}
      />
    </SimpleGrid>
  )
}

function Faults({ faults }: Statistics) {
  return (
    <LogPanel
      title={t('faults')}
      note={t(faults.length > 0 ? 'faultsNote' : 'noFaults')}
      lines={faults.map(({ at, cause }) => `${dateTime(at)} · ${words(`faults.${cause}`)}`)}
    />
  )
}

export function Overview() {
  const [search] = useSearch()
  const range = overviewRange.catch('15m').parse(search.range)
  const query = useRead(overviewApi.read, { range }, { every: range === '7d' ? pace.calm : pace.brisk, keep: true })
  const ranges = <RangeChoice label={t('range')} labels={t.all('ranges')} value={range} />
  return (
    <Page
      title={t('title')}
      tags={
        <Text size="sm" c="dimmed">
          {t('zone', { zone: timeZone })}
        </Text>
      }
      actions={
        <>
          <To path="/drops">{drops('title')}</To>
          {ranges}
        </>
      }
    >
      <Loaded query={query}>
        {(overview) => (
          <>
            <Figures {...overview} range={t(`ranges.${range}`)} />
            <SimpleGrid cols={{ base: 1, md: 2, xl: 3 }}>
              {charts.map((plan) => (
                <Chart key={plan.title} plan={plan} overview={overview} />
              ))}
              <Drops {...overview} />
              <Faults {...overview} />
            </SimpleGrid>
          </>
        )}
      </Loaded>
    </Page>
  )
}
