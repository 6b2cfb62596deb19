import type { DiskUse } from '@seatkeeper/e2e/disk-use'
import { sum } from 'simple-statistics'
import { type Contender, contenders, ours, titles } from './contender.ts'
import type { CrowdResult } from './crowds/measure.ts'
import { scenarios } from './crowds/scenarios.ts'
import type { Held, SoakResult } from './crowds/soak.ts'
import { type BrowserResult, type Recovery, tunnels } from './in-browser.ts'
import type { Diary, LineResult } from './lines/lines.ts'
import { holdsUp } from './load/measure.ts'
import { rank } from './rank.ts'
import type { Results } from './results.ts'
import type { Verdict } from './targets.ts'

const figure = (value: number) =>
  Number.isFinite(value) ? value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 }) : 'never'

/** The median, then the least and the most. */
function spread(values: (number | null)[]): string {
  const [least, median, most] = [1 / values.length, 0.5, 1].map((share) => figure(rank(values, share)))
  return least === most ? `${median}` : `${median} (${least}–${most})`
}

const row = (cells: string[]) => `| ${cells.join(' | ')} |`
const markdown = (head: string[], rows: string[][]) => [head, head.map(() => '---'), ...rows].map(row).join('\n')

function byContender<Result>(
  results: Partial<Record<Contender, Result>>,
  rows: Record<string, (result: Result) => string>,
) {
  const measured = contenders.flatMap((name) => (results[name] ? { title: titles[name], result: results[name] } : []))
  if (measured.length === 0) return []
  const cells = Object.entries(rows).map(([label, cell]) => [label, ...measured.map(({ result }) => cell(result))])
  return [markdown(['', ...measured.map(({ title }) => title)], cells)]
}

function towardsCapacity(capacity: Results['capacity']): string {
  const head = [
    'Database',
    'Tables',
    'Moves a second',
    'p99, ms',
    'CPU, µs',
    'Main thread, %',
    'Clients, %',
    'Idle, %',
    '',
  ]
  const rows = ours.flatMap((engine) =>
    (capacity[engine] ?? []).map((round) => {
      const { tables, movesPerSecond, p99, cpu, mainThread, clients, idle } = round
      const figures = [tables, movesPerSecond, p99, cpu, mainThread, clients, idle].map(figure)
      return [engine, ...figures, holdsUp(round) ? 'holds' : 'gives way']
    }),
  )
  return markdown(head, rows)
}

function onDisk(uses: DiskUse[]): string {
  const rows = uses.map(({ game, steps, unpacked, packed, cpu }) => [
    game,
    ...[steps, unpacked / 1000, packed / 1000, cpu / steps].map(figure),
  ])
  return markdown(['An ended match', 'Steps', 'As rows, kB', 'Packed, kB', 'CPU to pack a step, µs'], rows)
}

function inBrowser({ direct, http2 }: BrowserResult): string {
  const measures: [string, keyof Recovery][] = [
    ['Seated after a reset, ms', 'afterReset'],
    ['The overlay shows a silent drop, ms', 'silenceNoticed'],
    [`Back after a tunnel of ${tunnels.short / 1000} s, ms`, 'afterShortTunnel'],
    [`Back after a tunnel of ${tunnels.long / 1000} s, ms`, 'afterLongTunnel'],
  ]
  const rows = measures.map(([label, measure]) => [label, spread(direct[measure]), spread(http2[measure])])
  return markdown(['In Chromium', 'HTTP/1.1', 'TLS and HTTP/2, behind nginx'], rows)
}

function onLines(results: LineResult[]): string[] {
  const trials = results.flatMap((result) =>
    (['websocket', 'webtransport'] as const).map((asked) => ({
      label: [result.line.title, asked],
      diaries: result[asked],
    })),
  )
  const steady = trials
    .filter(({ diaries }) => diaries[0]?.addressChangedAt === undefined)
    .map(({ label, diaries }) => {
      const total = (of: (diary: Diary) => number) => sum(diaries.map(of))
      const moves = diaries.flatMap((diary) => diary.moves)
      const times = moves.map(({ sentAt, confirmedAt }) => confirmedAt - sentAt)
      const figures = [
        moves.length,
        (100 * moves.filter(({ transport }) => transport === 'webtransport').length) / moves.length,
        rank(times, 0.5),
        rank(times, 0.99),
        (60_000 * total(({ dials }) => dials.length)) / total(({ played }) => played),
        total(({ overlays }) => overlays),
        Math.max(...diaries.map(({ longestOutage }) => longestOutage)),
        total(({ matches }) => matches),
      ]
      return [...label, ...figures.map(figure)]
    })
  const moved = trials.flatMap(({ label, diaries }) => {
    const changes = diaries.flatMap(({ addressChangedAt: at, moves, dials }) => {
      if (at === undefined) return []
      const confirmedAt = moves.find(({ sentAt }) => sentAt >= at)?.confirmedAt
      return { took: confirmedAt ? confirmedAt - at : null, survived: !dials.some((dial) => dial >= at - 1_000) }
    })
    const survivors = `${changes.filter(({ survived }) => survived).length} of ${changes.length}`
    return changes.length > 0 ? [[...label, spread(changes.map(({ took }) => took)), survivors]] : []
  })
  const head = [
    'Moves',
    'On QUIC, %',
    'p50, ms',
    'p99, ms',
    'Redials a minute',
    'Overlays',
    'Longest outage, ms',
    'Matches',
  ]
  return [
    markdown(['Line', 'Preferred', ...head], steady),
    markdown(['Line', 'Preferred', 'A move is confirmed again, ms', 'Connections that survived'], moved),
  ]
}

function amongCrowds(results: CrowdResult[]): string {
  const head = [
    'Crowd',
    'Size',
    'Database',
    'Quiet p99, ms',
    'p99, ms',
    'Ratio',
    'Slowest, ms',
    'Served in, s',
    'Peak MB',
    'Requests',
    'Refused',
  ]
  const rows = results.map(
    ({ crowd, times, engine, quietP99, p99, slowest, servedIn, peakMemory, requests, refused }) => [
      crowd,
      figure(scenarios[crowd].size * times),
      engine,
      ...[quietP99, p99, p99 / quietP99, slowest, servedIn / 1000, peakMemory / 1e6, requests, refused].map(figure),
    ],
  )
  return markdown(head, rows)
}

function afterSoak({ minutes, visits, before, after }: SoakResult): string {
  const held = ({ memory, timers, handles }: Held) => [memory / 1e6, timers, handles].map(figure)
  const rows = [
    ['Before', ...held(before)],
    ['After', ...held(after)],
  ]
  return markdown([`${figure(visits)} visits in ${minutes} minutes`, 'Heap and buffers, MB', 'Timers', 'Handles'], rows)
}

export function report(results: Results, verdicts: Verdict[]): string {
  const { machine, load, bareCommit, onNode20, capacity, returns, disk } = results
  const { faults, browser, lines, failover, start, crowds, soak } = results
  const underLoad = byContender(load, {
    'Moves a second': ({ movesPerSecond }) => figure(movesPerSecond),
    'CPU a move, µs': ({ cpu }) => figure(cpu),
    'Of that, in PostgreSQL': ({ postgresCpu }) => figure(postgresCpu),
    'To another seat when quiet, ms': ({ quiet }) => figure(quiet),
    'Under load, p50': ({ p50 }) => figure(p50),
    'Under load, p99': ({ p99 }) => figure(p99),
    'Bytes down, a move and player': ({ bytes }) => figure(bytes),
    'Memory, MB': ({ memory }) => figure(memory.all / 1e6),
    'For each further player, kB': ({ memoryOfFurtherPlayer }) => figure(memoryOfFurtherPlayer.all / 1000),
    'Of that, live objects': ({ memoryOfFurtherPlayer }) => figure(memoryOfFurtherPlayer.heap / 1000),
    'Full collections': ({ fullCollections }) => figure(fullCollections),
    "The timed clients' longest pause, ms": ({ clientsPause }) => figure(clientsPause),
    'The cores were idle, %': ({ idle }) => figure(idle),
  })
  const ofOurs = [
    ...byContender(bareCommit, { 'A bare commit, ms': figure }),
    ...byContender(onNode20, {
      'On Node 20: CPU a move, µs': ({ cpu }) => figure(cpu),
      'p99, ms': ({ p99 }) => figure(p99),
      'Full collections': ({ fullCollections }) => figure(fullCollections),
    }),
    ...byContender(returns, {
      'All seated after a cut, ms': ({ cuts }) => spread(cuts),
      'All playing after kill -9, ms': ({ kills }) => spread(kills),
    }),
  ]
  const underFaults = byContender(faults, {
    'Playable after a reset, ms': ({ afterReset }) => spread(afterReset),
    'The client notices silence, ms': ({ silenceNoticed }) => spread(silenceNoticed),
    'Playable after a black hole, ms': ({ afterBlackHole }) => spread(afterBlackHole),
    'A move in flight is': ({ moveInFlight }) => moveInFlight,
    'A repeated move takes effect': ({ repeatedMove }) => repeatedMove,
    'After kill -9 the match': ({ afterKill }) => (afterKill === 'lost' ? 'is lost' : afterKill),
  })
  const times = Object.entries({
    "Seated again after a node's death": failover?.afterDeath,
    'Seated again after a drain': failover?.afterDrain,
    'npm start, from a fresh clone': start && [start.first],
    'npm start, after the first': start?.later,
  }).flatMap(([label, values]) => (values ? [[label, spread(values)]] : []))
  const judged = verdicts.map(({ target, measured, limit, holds }) => [
    target,
    figure(measured),
    figure(limit),
    holds ? 'holds' : 'MISSED',
  ])
  return [
    machine,
    ...underLoad,
    ...ofOurs,
    ...(Object.keys(capacity).length > 0 ? [towardsCapacity(capacity)] : []),
    ...(disk ? [onDisk(disk)] : []),
    ...underFaults,
    ...(browser ? [inBrowser(browser)] : []),
    ...(lines ? onLines(lines) : []),
    ...(times.length > 0 ? [markdown(['', 'ms'], times)] : []),
    ...(crowds.length > 0 ? [amongCrowds(crowds)] : []),
    ...(soak ? [afterSoak(soak)] : []),
    markdown(['Target', 'Measured', 'Limit', ''], judged),
  ].join('\n\n')
}
