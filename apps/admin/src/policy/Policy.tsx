import { SimpleGrid, Table, Text } from '@mantine/core'
import { overviewApi } from '@seatkeeper/api/admin'
import { mode, type Policy as Settings } from '@seatkeeper/protocol'
import { useRead } from '../api/endpoints.ts'
import { duration } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Facts } from '../ui/Facts.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Page, Panel } from '../ui/Page.tsx'
import { t } from './text.ts'

function Modes({ modes }: Settings) {
  const head = [words('mode'), t('decision'), t('disconnection'), t('total'), t('deduction'), t('ban')]
  const body = mode.options.map((name) => {
    const { decision, disconnection, total, deduction, ban, banScales } = modes[name]
    const banned = banScales ? t('scaled', { value: duration(ban) }) : duration(ban)
    const limits = [decision, disconnection, total].map(duration)
    return [
      words(`modes.${name}`),
      ...limits,
      deduction > 0 ? t('scaled', { value: deduction }) : '—',
      ban > 0 ? banned : '—',
    ]
  })
  return (
    <Panel title={t('modes')}>
      <div tabIndex={0} style={{ overflowX: 'auto' }}>
        <Table data={{ head, body }} miw={640} />
      </div>
    </Panel>
  )
}

function Details({ penalties, heartbeat, presence, standIn, faults, table, rating }: Settings) {
  const panels: Record<string, [string, string | number][]> = {
    [t('levels', { window: duration(penalties.window) })]: penalties.levels.map(({ from, multiplier }, level) => [
      t('level', { level, from }),
      `× ${multiplier}`,
    ]),
    [t('noticing')]: [
      [t('interval'), duration(heartbeat.interval)],
      [t('timeout'), duration(heartbeat.timeout)],
      [t('shownAfter'), duration(presence.shownAfter)],
      [t('background'), duration(presence.backgroundAllowance)],
      [t('standIn'), duration(standIn.after)],
    ],
    [t('grace')]: [
      [t('stall'), duration(faults.stall)],
      [t('standInWait'), duration(faults.standInWait)],
      [t('together'), t('togetherIs', { players: faults.togetherAtLeast, within: duration(faults.togetherWithin) })],
      [t('pause'), duration(table.pause)],
    ],
    [words('rating')]: [
      [t('start'), rating.start],
      [t('floor'), rating.floor],
      [t('k'), rating.k],
    ],
  }
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      {Object.entries(panels).map(([title, facts]) => (
        <Panel key={title} title={title}>
          <Facts facts={facts} />
        </Panel>
      ))}
    </SimpleGrid>
  )
}

export function Policy() {
  return (
    <Page title={t('title')}>
      <Text c="dimmed">{t('note')}</Text>
      <Loaded query={useRead(overviewApi.policy, {})}>
        {(policy) => (
          <>
            <Modes {...policy} />
            <Details {...policy} />
          </>
        )}
      </Loaded>
    </Page>
  )
}
