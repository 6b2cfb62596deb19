import { sortCards } from '@seatkeeper/cards'
import type { GameName, GameView, Progress, SeatIndex } from '@seatkeeper/table'
import { foldHolding } from './holding.ts'
import { whyIllegal } from './legality.ts'
import type { Hearts, HeartsSeatEvent, HeartsState, HeartsView, PublicState } from './model.ts'
import { foldPublic } from './public-state.ts'
import type { HeartsMove } from './schemas.ts'
import { SEATS } from './seats.ts'

export const name: GameName = { id: 'hearts', version: 1 }

/** The part of Hearts that a client runs. */
export const heartsView: GameView<Hearts> = { ...name, progress, foldView, predict }

export function publicPart(position: HeartsState | HeartsView): PublicState {
  return 'public' in position ? position.public : position
}

function progress(position: HeartsState | HeartsView): Progress {
  const { phase, hasPassed, turn } = publicPart(position)
  if (phase === 'between' || phase === 'over') return { stage: phase, owing: [] }
  return { stage: 'playing', owing: turn === null ? SEATS.filter((seat) => !hasPassed[seat]) : [turn] }
}

function foldView(view: HeartsView, event: HeartsSeatEvent, mover: SeatIndex | null): HeartsView {
  return foldHolding(foldPublic(view, event, mover), event, mover === view.seat)
}

/** After the last pass the view stays in `passing`, with nobody owing, until the server tells the exchange. */
function predict(view: HeartsView, move: HeartsMove): HeartsView {
  // What a claim plays out of the other hands, only the server knows.
  if ('claim' in move || whyIllegal(view, view.seat, view.hand, move)) return view
  return foldView(view, 'play' in move ? move.play : { passed: sortCards(move.pass) }, view.seat)
}
