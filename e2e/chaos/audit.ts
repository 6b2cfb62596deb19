import { stateFrom } from '@seatkeeper/host'
import { hashView } from '@seatkeeper/protocol'
import { type GameTypes, gameOf, type Step, stepFor, viewFor } from '@seatkeeper/table'
import type { Stored } from './deployment.ts'
import { everyRules } from './games.ts'
import { hashStep, type Testimony } from './testimony.ts'

export interface Findings {
  matches: number
  /** Each counts once, however many players saw it. */
  movesSeen: number
  faults: {
    /** Steps that a player was sent, and commands that were confirmed, which the journal does not hold. */
    lost: number
    /** Commands that took effect more than once. */
    doubled: number
    /** Seats whose view had to be repaired, or did not end as the journal does. */
    diverged: number
    /** Nobody in the run leaves, so this is every penalty. */
    unfairPenalties: number
    unfinished: number
  }
}

const commandsIn = (journal: Step<GameTypes>[]) =>
  journal.flatMap(({ notes }) =>
    notes.flatMap((note) => (note.type === 'command' ? `${note.client}/${note.number}` : [])),
  )

function finalState(steps: Step<GameTypes>[]) {
  try {
    return stateFrom(everyRules, { checkpoint: null, steps })
  } catch {
    // A journal that cannot be folded matches nobody's view, and is reported as that.
    return null
  }
}

/** Compares what the players were told with what the database holds. */
export function audit(testimonies: Testimony[], { journals, penalties }: Stored): Findings {
  const tables = new Set(testimonies.map(({ table }) => table))
  const [moves, lost] = [new Set<string>(), new Set<string>()]
  const faults = { doubled: 0, diverged: 0, unfairPenalties: penalties, unfinished: 0 }

  for (const table of tables) {
    const journal = journals.get(table) ?? []
    const bySeq = new Map(journal.map((step) => [step.seq, step]))
    const commands = commandsIn(journal)
    const game = gameOf(everyRules, journal[0]?.setup ?? {})
    const state = finalState(journal)
    const phase = state?.board.phase
    faults.doubled += commands.length - new Set(commands).size
    if (phase?.kind !== 'ended' || phase.ending.kind !== 'finished') faults.unfinished++

    for (const { seat, steps, confirmed, repairs, view } of testimonies.filter((other) => other.table === table)) {
      for (const { seq, hash, isMove } of steps) {
        const stored = bySeq.get(seq)
        if (isMove) moves.add(`${table}/${seq}`)
        if (!stored || !game || hashStep(stepFor(game, stored, seat)) !== hash) lost.add(`${table}/${seq}`)
      }
      for (const { client, number } of confirmed)
        if (!commands.includes(`${client}/${number}`)) lost.add(`${client}/${number}`)
      if (repairs > 0 || !state || !game || hashView(view) !== hashView(viewFor(game, state, seat))) faults.diverged++
    }
  }
  return { matches: tables.size, movesSeen: moves.size, faults: { lost: lost.size, ...faults } }
}

export const isClean = ({ faults }: Findings) => Object.values(faults).every((count) => count === 0)
