import type { Command, RefusalCode } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { Check, Evidence } from './check.ts'

const nameOf = ({ client, number }: Pick<Command, 'client' | 'number'>) => `command ${number} of ${client}`

/** These say that the seat or the table is gone, and nothing about the command. */
const silentOnEffect: RefusalCode[] = ['not_seated', 'no_such_table', 'unavailable']

/** A command is stored at most once, and a move is the one chosen, for the decision that its player was looking at. */
export function once<G extends GameTypes>({ stage, chronicle }: Evidence<G>, obeyed: Map<string, Command[]>): Check<G> {
  const fail = (detail: string) => stage.fail('Once', detail)
  const issued = new Map<string, { command: Command; seq: number }>()
  const taken = new Map<string, number>()

  return {
    issued: (command, seq) => void issued.set(nameOf(command), { command, seq }),
    happening(event, { step }) {
      if (event.type !== 'moved' || !chronicle.sitterAt(event.seat)) return
      const note = step.notes.find((candidate) => candidate.type === 'command')
      const origin = note && issued.get(nameOf(note))
      const action = origin?.command.action
      if (!origin || action?.type !== 'move' || !stage.subject.isEventOf(event.game, action.move)) {
        return fail(`step ${step.seq} has a move that seat ${event.seat} did not choose`)
      }
      const overtaken = Math.max(chronicle.movedSeq[event.seat] ?? 0, chronicle.deals.at(-1)?.seq ?? 0)
      if (overtaken > origin.seq) {
        fail(`${nameOf(origin.command)} was chosen at step ${origin.seq}, went stale at ${overtaken}, and was played`)
      }
    },
    stored({ step }) {
      for (const note of step.notes) {
        if (note.type !== 'command') continue
        const name = nameOf(note)
        const command = issued.get(name)?.command
        if (!command) return fail(`nobody gave ${name}`)
        if (taken.has(name)) fail(`${name} took effect in steps ${taken.get(name)} and ${step.seq}`)
        taken.set(name, step.seq)
        obeyed.get(chronicle.sitterAt(note.seat)?.account ?? '')?.push(command)
      }
    },
    sent(_, message) {
      if (message.type !== 'answer' || !message.refusal || silentOnEffect.includes(message.refusal.refused)) return
      const seq = taken.get(nameOf(message))
      if (seq) fail(`${nameOf(message)} took effect in step ${seq}, and was then refused as ${message.refusal.refused}`)
    },
  }
}
