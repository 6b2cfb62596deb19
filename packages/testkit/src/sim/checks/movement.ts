import type { Instant } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import { type Check, type Evidence, slack } from './check.ts'
import type { Sitter } from './chronicle.ts'

/** While the server is well, nothing is waited for longer than the policy says. */
export function movement<G extends GameTypes>({ stage, chronicle, health }: Evidence<G>): Check<G> {
  const { standIn, faults, table, presence, modes, heartbeat } = stage.policy
  const heardAt = new Map<string, Instant>()
  let cutOffAt: Instant = 0
  const { decision } = modes[chronicle.setup.mode]

  function expect(what: string, by: Instant): void {
    const late = stage.clock.now() - by
    const held = cutOffAt > by - slack ? heartbeat.timeout : 0
    if (late > slack + held + 2 * health.blur) stage.fail('The table moves', `${what} is ${late} ms overdue`)
  }

  function takenOver(sitter: Sitter | undefined, owedSince: Instant, running: Instant): Instant {
    const start = Math.max(owedSince, running)
    if (!sitter) return start
    if (chronicle.isAlone && chronicle.setup.alone?.timed === false && sitter.autoplayAt === Infinity) return Infinity
    const away = Math.min(Math.max(running, sitter.droppedAt) + standIn.after, sitter.autoplayAt)
    const grace = sitter.graced ? Math.max(running, chronicle.gracedAt) + faults.standInWait : 0
    return Math.max(start, grace, Math.min(away, start + decision + presence.latencyAllowance))
  }

  /** With nobody left to wait, a verdict and all behind it may be held until an outage is ruled in or out. */
  function noteIfCutOff(): void {
    const now = stage.clock.now()
    const isLost = ({ account, connected }: Sitter) =>
      !connected || now - (heardAt.get(account) ?? 0) >= heartbeat.interval
    if (chronicle.present().length > 1 && chronicle.present().every(isLost)) cutOffAt = now
  }

  return {
    heard: ({ account }) => void heardAt.set(account, stage.clock.now()),
    everySecond() {
      noteIfCutOff()
      const { resumedAt, owedSince, pauses, started } = chronicle
      const calmSince = Math.max(health.calmSince, chronicle.outageAt)
      if (resumedAt === Infinity && pauses.at(-1)?.by === 'alone') return
      if (resumedAt === Infinity)
        return expect('the end of the pause', Math.max(calmSince, pauses.at(-1)?.from ?? 0) + table.pause)
      if (started.seq === Infinity) return
      const running = Math.max(calmSince, resumedAt, started.at)
      if (owedSince.every((since) => since === Infinity))
        expect('the deal', Math.max(running, chronicle.movedAt) + table.nextHand)
      for (const [seat, since] of owedSince.entries()) {
        if (since === Infinity) continue
        const left = chronicle.sitterAt(seat) ? 0 : (chronicle.vacatedAt[seat] ?? 0)
        expect(
          `the move of seat ${seat}`,
          takenOver(chronicle.sitterAt(seat), Math.max(since, left), running) + standIn.think,
        )
      }
    },
  }
}
