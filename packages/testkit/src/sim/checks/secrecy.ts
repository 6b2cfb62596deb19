import type { WireStep } from '@seatkeeper/protocol'
import type { GameTypes, TableView } from '@seatkeeper/table'
import { type Check, catchUpIn, type Evidence } from './check.ts'
import type { Sitter } from './chronicle.ts'

/** Every message is searched, as text, for secrets that its reader had not learnt by the step that it tells of. */
export function secrecy<G extends GameTypes>({ stage, chronicle }: Evidence<G>): Check<G> {
  function search(sitter: Sitter | undefined, part: unknown, seq: number): void {
    for (const secret of stage.subject.secretsIn(JSON.stringify(part))) {
      const isKnown = chronicle.deals
        .findLast((deal) => deal.seq <= seq)
        ?.reveals.some(
          (reveal) =>
            reveal.secret === secret &&
            reveal.seq <= seq &&
            (reveal.to === 'all' || (reveal.to === sitter?.seat && reveal.seq <= sitter.leftSeq)),
        )
      if (!isKnown)
        stage.fail('Secrets stay', `${sitter?.account ?? 'someone with no seat'} was sent ${secret} at step ${seq}`)
    }
  }

  function searchView(sitter: Sitter | undefined, { recap, ...view }: TableView<G>): void {
    search(sitter, view, view.board.seq)
    for (const move of recap) search(sitter, move, move.seq)
  }

  function searchSteps(sitter: Sitter | undefined, steps: WireStep[]): void {
    for (const step of steps) search(sitter, step, step.seq)
  }

  return {
    sent({ account }, message) {
      const sitter = chronicle.sitters.get(account)
      if (message.type === 'step') return search(sitter, message, message.seq)
      const catchUp = catchUpIn(message)
      const result = 'place' in message && message.place.kind === 'result' ? message.place.view : undefined
      const view = catchUp?.by === 'view' ? catchUp.view : result
      const steps = catchUp?.by === 'replay' ? catchUp.steps : undefined
      if (view) searchView(sitter, view as TableView<G>)
      if (steps) searchSteps(sitter, steps)
      // What is left may name no secret at all.
      const searched = view ?? steps
      const rest =
        searched && JSON.parse(JSON.stringify(message, (_, value: unknown) => (value === searched ? 0 : value)))
      search(sitter, rest ?? message, 0)
    },
    inspected({ view, steps }) {
      searchView(undefined, view)
      searchSteps(undefined, steps)
    },
  }
}
