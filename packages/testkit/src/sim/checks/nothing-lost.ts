import type { WireStep } from '@seatkeeper/protocol'
import type { GameTypes, SeatEvent } from '@seatkeeper/table'
import { type Check, catchUpIn, type Evidence } from './check.ts'

const outline = (events: readonly unknown[]) =>
  (events as SeatEvent<GameTypes>[]).map((event) => event.type + ('seat' in event ? event.seat : '')).join()

/** Whatever anyone is told is already in the journal, and is never told otherwise, by any process. */
export function nothingLost<G extends GameTypes>({ stage, chronicle: { steps } }: Evidence<G>): Check<G> {
  const fail = (detail: string) => stage.fail('Nothing seen is lost', detail)
  const highest = new Map<string, number>()
  const seen = new Map<string, number>()

  function told(page: string, seq: number, step?: WireStep): void {
    seen.set(page, Math.max(seq, seen.get(page) ?? 0))
    const stored = steps[seq - 1]
    if (!stored) return fail(`${page} was told of step ${seq}, and the journal ends at ${steps.length}`)
    if (step && (step.at !== stored.at || outline(step.events) !== outline(stored.events))) {
      fail(
        `${page} was told that step ${seq} is ${outline(step.events)}, and the journal has ${outline(stored.events)}`,
      )
    }
  }

  return {
    stored({ step }) {
      for (const note of step.notes) if (note.type === 'command') highest.set(note.client, note.number)
    },
    sent({ page }, message) {
      if (message.type === 'step') told(page, message.seq, message)
      if (message.type === 'beat' && message.table) told(page, message.table.seq)
      if (message.type === 'answer' && !message.refusal && message.number > (highest.get(message.client) ?? 0)) {
        fail(`command ${message.number} of ${message.client} was confirmed, and is not in the journal`)
      }
      const catchUp = catchUpIn(message)
      if (catchUp && message.type === 'restored' && catchUp.seq < (seen.get(page) ?? 0)) {
        fail(`${page} was told of step ${seen.get(page)}, and then put back to ${catchUp.seq}`)
      }
      if (catchUp) told(page, catchUp.seq)
      if (catchUp?.by === 'replay') for (const step of catchUp.steps) told(page, step.seq, step)
    },
  }
}
