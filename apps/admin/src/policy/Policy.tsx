import { SimpleGrid, Table, Text } from '@mantine/core'
import { mode, type Policy as Settings } from '@seatkeeper/protocol'
import { overviewApi } from '@seatkeeper/protocol/admin'
import { useRead } from '../api/queries.ts'
import { duration } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Facts } from '../ui/Facts.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Page, Panel } from '../ui/Page.tsx'
import { text } from './text.ts'

function Modes({ modes }: Settings) {
  const head = [words.mode, text.decision, text.disconnection, text.total, text.deduction, text.ban]
  const body = mode.options.map((name) => {
    const { decision, disconnection, total, deduction, ban, banScales } = modes[name]
    const banned = banScales ? text.scaled(duration(ban)) : duration(ban)
    const limits = [decision, disconnection, total].map(duration)
    return [words.modes[name], ...limits, deduction > 0 ? text.scaled(deduction) : '—', ban > 0 ? banned : '—']
  })
  return (
    <Panel title={text.modes}>
      <div tabIndex={0} style={{ overflowX: 'auto' }}>
        <Table data={{ head, body }} miw={640} />
      </div>
    </Panel>
  )
}

function Details({ penalties, heartbeat, presence, standIn, faults, table, rating }: Settings) {
  const panels: Record<string, [string, string | number][]> = {
    [text.levels(duration(penalties.window))]: penalties.levels.map(({ from, multiplier }, level) => [
      text.level(level, from),
      `× ${multiplier}`,
    ]),
    [text.noticing]: [
      [text.interval, duration(heartbeat.interval)],
      [text.timeout, duration(heartbeat.timeout)],
      [text.shownAfter, duration(presence.shownAfter)],
      [text.background, duration(presence.backgroundAllowance)],
      [text.standIn, duration(standIn.after)],
    ],
    [text.grace]: [
      [text.stall, duration(faults.stall)],
      [text.standInWait, duration(faults.standInWait)],
      [text.together, text.togetherIs(faults.togetherAtLeast, duration(faults.togetherWithin))],
      [text.pause, duration(table.pause)],
    ],
    [words.rating]: [
      [text.start, rating.start],
      [text.floor, rating.floor],
      [text.k, rating.k],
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
    <Page title={text.title}>
      <Text c="dimmed">{text.note}</Text>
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
