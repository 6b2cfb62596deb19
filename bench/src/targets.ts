import { defaultPolicy } from '@seatkeeper/protocol'
import { type Contender, ours, peers } from './contender.ts'
import { rank } from './rank.ts'
import type { Results } from './results.ts'

export interface Verdict {
  target: string
  measured: number
  limit: number
  holds: boolean
}

/** A target is judged only if all that it compares was measured. */
export function judge(results: Results): Verdict[] {
  const { load, bareCommit, onNode20, returns, faults, browser, failover, crowds, soak } = results
  const verdicts: Verdict[] = []
  function atMost(target: string, measured: number | null | undefined, limit: number | undefined, times = 1): void {
    if (measured === undefined || limit === undefined) return
    const figure = measured ?? Infinity
    verdicts.push({ target, measured: figure, limit: limit * times, holds: figure <= limit * times })
  }
  const neverBack = (times: object | undefined) =>
    times &&
    Object.values(times)
      .flat()
      .filter((time) => time === null).length
  const reset = (name: Contender) => faults[name] && rank(faults[name].afterReset, 0.5)
  const { relay, colyseus, boardgame } = load

  for (const name of ours) {
    const own = load[name]
    atMost(`${name}: µs of CPU a move, Colyseus's`, own?.cpu, colyseus?.cpu)
    atMost(`${name}: µs of CPU a move, boardgame.io's`, own?.cpu, boardgame?.cpu)
    // What rounds to one commit. The relay's time is the sockets' and the clients'.
    const added = own && relay && own.quiet - relay.quiet
    atMost(`${name}: ms that a quiet move takes beyond the relay's, 1.5 × a commit`, added, bareCommit[name], 1.5)
    atMost(`${name}: p99 in ms, half of Colyseus's`, own?.p99, colyseus?.p99, 0.5)
    atMost(`${name}: p99 in ms on Node 20, 2 × that on this Node`, onNode20[name]?.p99, own?.p99, 2)
    atMost(`${name}: bytes down, 1.5 × the relay's`, own?.bytes, relay?.bytes, 1.5)
    const [memory, theirs] = [own, colyseus].map((result) => result?.memoryOfFurtherPlayer.all)
    atMost(`${name}: bytes for each further player, Colyseus's`, memory, theirs)
    const lacking = own && Math.max(0, own.tables - own.movesPerSecond)
    atMost(`${name}: moves a second short of the load, 2%`, lacking, own?.tables, 0.02)
    for (const peer of peers) atMost(`${name}: ms after a reset, faster than ${peer}`, reset(name), reset(peer))
    atMost(`${name}: abandons after the cuts and the kills`, returns[name]?.abandons, 0)
    atMost(`${name}: cuts and kills after which play did not go on`, neverBack(returns[name]), 0)
    atMost(`${name}: drops that were not noticed, or never healed`, neverBack(faults[name]), 0)
  }
  atMost('cluster: lost nodes whose tables did not go on', neverBack(failover), 0)
  for (const { game, packed } of results.disk ?? []) atMost(`${game}: bytes of an ended match`, packed, 15_000)
  for (const [way, { afterShortTunnel, afterLongTunnel }] of Object.entries(browser ?? {})) {
    const slowest = rank([...afterShortTunnel, ...afterLongTunnel], 1)
    atMost(
      `Chromium, ${way}: ms after a tunnel, the slowest, three retries`,
      slowest,
      defaultPolicy.reconnect.seatedEvery,
      3,
    )
  }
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
