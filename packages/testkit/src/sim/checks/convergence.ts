import { isDeepStrictEqual } from 'node:util'
import { stateFrom } from '@seatkeeper/host'
import { type GameTypes, type TableState, type TableView, viewFor } from '@seatkeeper/table'
import type { HeadlessPlayer } from '../../headless-player.ts'
import type { Tab } from '../person.ts'
import { type Check, catchUpIn, type Evidence } from './check.ts'

/** No client skips a step or draws a wrong one, even for a moment, unless the simulation garbled it. */
export function convergence<G extends GameTypes>(evidence: Evidence<G>): Check<G> {
  const fail = (detail: string) => evidence.stage.fail('Everyone converges', detail)
  return {
    sent({ page }, message) {
      const catchUp = catchUpIn(message)
      if (catchUp?.by !== 'replay') return
      const seqs = catchUp.steps.map(({ seq }) => seq)
      if (seqs.some((seq, index) => seq !== catchUp.seq - seqs.length + index + 1)) {
        fail(`${page} was sent steps ${seqs.join()} to catch up to ${catchUp.seq}`)
      }
    },
    shown({ page, garbled }, event) {
      if (garbled) return
      if (event.type === 'trace' && event.trace.kind === 'sync' && event.trace.because === 'hash') {
        fail(`${page} had a wrong view, and nothing had damaged it`)
      }
      if (event.type !== 'step') return
      const { before, after } = event
      if (after.board.seq !== before.board.seq + 1)
        fail(`${page} went from step ${before.board.seq} to ${after.board.seq}`)
      const wrong = after.game === before.game ? undefined : disagreement(evidence, after)
      if (wrong) fail(`${page} ${wrong}`)
    },
  }
}

function disagreement<G extends GameTypes>({ stage, chronicle }: Evidence<G>, { game, you, board }: TableView<G>) {
  if (game === null || you === null) return undefined
  const shown = stage.subject.describe(game)
  const due = chronicle.sights[board.seq]?.[you]
  return shown === due ? undefined : `shows "${shown}" at step ${board.seq}, and should show "${due}"`
}

const replays = new WeakMap<object, unknown>()

/** The journal folded from its first step, with no checkpoint and no host. */
function replay<G extends GameTypes>({ stage, chronicle }: Evidence<G>): TableState<G> | null {
  const checkpoint = (replays.get(chronicle) ?? null) as TableState<G> | null
  const state = stateFrom(stage.subject.game, { checkpoint, steps: chronicle.steps.slice(checkpoint?.board.seq) })
  replays.set(chronicle, state)
  return state
}

/** How a tab differs from what it should show now. `inFront` is the one that its person is using. */
export function divergence<G extends GameTypes>(evidence: Evidence<G>, tab: Tab<G>, inFront: boolean) {
  const { stage, chronicle } = evidence
  const { state, place, outbox } = tab.snapshot
  const sitter = chronicle.sitters.get(tab.account)
  if (state !== 'connected') return state === 'failed' && !inFront ? undefined : `is ${state}`
  if (outbox.length > 0) return 'has a command unconfirmed'
  if (place.kind !== 'seat' && !inFront) return undefined
  // A page that never reached the table may not know to ask about it.
  const over = chronicle.ended || sitter?.leftSeq !== Infinity
  if (place.kind === 'lobby' && over && !tab.hasSat) return undefined
  const ofStayer = chronicle.ended === 'given_up' ? 'lobby' : chronicle.ended ? 'result' : 'seat'
  const due = sitter?.leftSeq !== Infinity ? 'out' : ofStayer
  if (place.kind !== due) return `is at "${place.kind}", and should be at "${due}"`
  if (!sitter || (place.kind !== 'seat' && place.kind !== 'result')) return undefined

  const { steps } = chronicle
  if (place.view.board.seq !== steps.length) return `is at step ${place.view.board.seq} of ${steps.length}`
  // No beat follows a table's last step, so damage in its last seconds stays.
  if (tab.screen.garbled && chronicle.ended) return undefined
  const { game } = stage.subject
  const replayed = replay(evidence)
  const isSame = replayed && isDeepStrictEqual(place.view, viewFor(game, replayed, sitter.seat))
  return disagreement(evidence, place.view) ?? (isSame ? undefined : 'differs from a replay of the whole journal')
}

/** The same for an onlooker, who is turned away only from a table that is closed to them. */
export function onlookerDivergence<G extends GameTypes>(evidence: Evidence<G>, { snapshot }: HeadlessPlayer<G>) {
  const { stage, chronicle } = evidence
  const { state, place } = snapshot
  if (state !== 'connected') return `is ${state}`
  const isClosed = chronicle.ended === 'given_up' || !chronicle.isOpenToOnlookers.at(-1)
  const due = isClosed ? 'turned_away' : chronicle.ended ? 'result' : 'onlooker'
  if (place.kind !== due) return `is at "${place.kind}", and should be at "${due}"`
  const replayed = replay(evidence)
  const isSame =
    !('view' in place) || (replayed && isDeepStrictEqual(place.view, viewFor(stage.subject.game, replayed, null)))
  return isSame ? undefined : 'differs from a replay of the whole journal'
}
