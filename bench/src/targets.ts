import { defaultPolicy } from '@seatkeeper/protocol'
import { type Contender, ours, peers } from './contender.ts'
import type { Round } from './load.ts'
import { rank } from './rank.ts'
import { memoryOfFurtherPlayer, type Results, typical } from './results.ts'

export interface Verdict {
  target: string
  measured: number
  limit: number
  holds: boolean
}

/** A target is judged only if all that it compares was measured. */
export function judge({ load, faults, browser, failover, start, crowds, soak }: Results): Verdict[] {
  const verdicts: Verdict[] = []
  function atMost(target: string, measured: number | null | undefined, limit: number | undefined, times = 1): void {
    if (measured === undefined || limit === undefined) return
    const figure = measured ?? Infinity
    verdicts.push({ target, measured: figure, limit: limit * times, holds: figure <= limit * times })
  }
  const large = (name: Contender, measure: keyof Round) => load[name] && typical(load[name].large, measure)
  const memory = (name: Contender) => load[name] && memoryOfFurtherPlayer(load[name])
  const reset = (name: Contender) => faults[name] && rank(faults[name].afterReset, 0.5)

  for (const name of ours) {
    const factor = name === 'postgres' ? 1.5 : 2
    atMost(`${name}: µs of CPU a move, ${factor} × the floor`, large(name, 'cpu'), large('relay', 'cpu'), factor)
    atMost(`${name}: µs of CPU a move, below boardgame.io`, large(name, 'cpu'), large('boardgame', 'cpu'))
    atMost(`${name}: p99 in ms, half of Colyseus's`, large(name, 'p99'), large('colyseus', 'p99'), 0.5)
    atMost(`${name}: p99 in ms, below boardgame.io`, large(name, 'p99'), large('boardgame', 'p99'))
    atMost(`${name}: bytes down, 1.5 × the floor`, large(name, 'bytes'), large('relay', 'bytes'), 1.5)
    for (const peer of peers) atMost(`${name}: ms after a reset, faster than ${peer}`, reset(name), reset(peer))
    atMost(`${name}: ms after a black hole, p95`, faults[name] && rank(faults[name].afterBlackHole, 0.95), 3_000)

    const own = load[name]
    if (!own) continue
    const { small, large: big } = own
    const asked = big.players / 4
    atMost(
      `${name}: moves a second short of the load, 2%`,
      Math.max(0, asked - typical(big, 'movesPerSecond')),
      asked,
      0.02,
    )
    atMost(`${name}: CPU a move does not rise with tables`, typical(big, 'cpu'), typical(small, 'cpu'))
    atMost(`${name}: memory a player does not rise`, big.memory / big.players, small.memory / small.players)
    atMost(`${name}: ms until all are seated after a cut`, own.seatedAfterCut, 10_000)
    atMost(`${name}: abandons after the cut and the kill`, own.abandons, 0)
    atMost(`${name}: ms until all play after kill -9`, own.playingAfterKill, 15_000)
  }
  atMost('postgres: bytes for each further player, 1.5 × the floor', memory('postgres'), memory('relay'), 1.5)
  for (const [way, { afterShortTunnel, afterLongTunnel }] of Object.entries(browser ?? {})) {
    const slowest = rank([...afterShortTunnel, ...afterLongTunnel], 1)
    atMost(
      `Chromium, ${way}: ms after a tunnel, the slowest, three retries`,
      slowest,
      defaultPolicy.reconnect.seatedEvery,
      3,
    )
  }
  atMost("cluster: ms after the owner's death, the slowest", failover && rank(failover.afterDeath, 1), 10_000)
  atMost('cluster: ms after a drain, the slowest', failover && rank(failover.afterDrain, 1), 2_000)
  atMost('npm start: ms from a fresh clone', start?.first, 90_000)
  atMost('npm start: ms after that', start && rank(start.later, 0.5), 5_000)
  for (const { crowd, engine, times, ...result } of crowds) {
    const name = `${engine}, ${times} × ${crowd}`
    atMost(`${name}: the bystanders' p99 in ms, 3 × quiet`, result.p99, result.quietP99, 3)
    atMost(`${name}: faults`, result.faults, 0)
    atMost(`${name}: abandons`, result.abandons, 0)
    atMost(`${name}: lost requests`, result.lost, 0)
    const usual = crowds.find((other) => other.crowd === crowd && other.engine === engine && other.times < times)
    atMost(`${name}: ms until served, 12 × the usual crowd's`, result.servedIn, usual?.servedIn, 12)
    atMost(`${name}: bytes at the peak, 12 × the usual crowd's`, result.peakMemory, usual?.peakMemory, 12)
  }
  atMost('soak: bytes held, 1.1 × before', soak?.after.memory, soak?.before.memory, 1.1)
  atMost('soak: timers, 1.1 × before', soak?.after.timers, soak?.before.timers, 1.1)
  atMost('soak: handles', soak?.after.handles, soak?.before.handles)
  return verdicts
}
