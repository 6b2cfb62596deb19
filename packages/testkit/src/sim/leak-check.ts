import { getHeapStatistics } from 'node:v8'
import type { GameTypes } from '@seatkeeper/table'
import { Coverage } from './coverage.ts'
import { Dice } from './dice.ts'
import { Person } from './person.ts'
import { briskPolicy, planTable } from './plan.ts'
import { playerFault } from './player-faults.ts'
import { Site } from './site.ts'
import { Stage } from './stage.ts'
import type { Subject } from './subject.ts'

const tablesAtOnce = 10
const drops = ['reset', 'half-open reset', 'black hole', 'loss downstream', 'reload', 'closed tab'] as const

export interface Census {
  matches: number
  drops: number
  timers: number
  sockets: number
  tables: number
  heap: number
}

/** One host that is never restarted, playing match after match with drops. */
export class LongLife<G extends GameTypes> {
  private readonly stage: Stage<G>
  private readonly site: Site<G>
  private matches = 0
  private drops = 0
  private clientSockets = 0

  constructor(
    subject: Subject<G>,
    seed: number,
    private readonly collectGarbage: () => void,
  ) {
    this.stage = new Stage(subject, new Dice(seed), briskPolicy, new Coverage())
    this.site = new Site(this.stage, [], { ringSize: 500, commitEvery: 10 })
  }

  /** Plays until that many matches have ended in all, lets the host fall idle, and counts what is left. */
  async playUpTo(total: number, onMatch: (begun: number) => void = () => {}): Promise<Census> {
    const { stage, site } = this
    const { clock } = stage
    let playing = tablesAtOnce
    const playOn = async () => {
      while (this.matches < total) {
        onMatch(++this.matches)
        await this.match(`T${this.matches}-`)
      }
      playing--
    }
    for (let table = 0; table < tablesAtOnce; table++) void playOn()
    await clock.until(() => playing === 0 || stage.violation, (total + 1) * 600_000)
    if (stage.violation) throw new Error(stage.violation.detail)
    // Long enough for the host to give up a hidden page's silent socket.
    await clock.advance(2 * stage.policy.presence.backgroundAllowance)
    this.collectGarbage()
    return {
      matches: this.matches,
      drops: this.drops,
      timers: clock.pending,
      sockets: site.node.sockets.size + this.clientSockets,
      tables: site.node.host.tables().length,
      heap: getHeapStatistics().used_heap_size,
    }
  }

  private async match(table: string): Promise<void> {
    const { stage, site } = this
    const { dice } = stage
    const opening = { ...planTable(stage, table, 'short'), startNow: true }
    await site.node.host.open(opening, 1)
    const people = opening.players.flatMap((player) => (player ? [new Person(player.account, table, stage, site)] : []))
    for (const person of people) person.openTab()
    do {
      await stage.sleep(dice.between(500, 8000))
      const person = dice.pick(people)
      const end = person.tab && playerFault[dice.pick(drops)]({ person, tab: person.tab, dice, obeyed: [] })
      this.drops++
      await stage.sleep(dice.scale(100, 20_000))
      if (typeof end === 'function') end()
      for (const other of people) other.glance()
    } while (site.database.live.has(table))
    for (const person of people) {
      while (person.tab) person.closeTab()
      this.clientSockets += person.network.open
    }
    // A real journal is on disk. Restores that are still on their way may read it first.
    await stage.sleep(1000)
    site.database.journal.forget(table)
  }
}

/** What has leaked, in words. */
export function leaks(atStart: Census, early: Census, atEnd: Census): string[] {
  const found = (['timers', 'sockets', 'tables'] as const)
    .filter((kind) => atEnd[kind] !== atStart[kind])
    .map((kind) => `${kind} went from ${atStart[kind]} to ${atEnd[kind]}`)
  const growth = atEnd.heap / early.heap - 1
  return growth > 0.1 ? [...found, `the heap grew by ${Math.round(100 * growth)}%`] : found
}
