import { anyOf, shuffled } from '@seatkeeper/cards'
import type { BotLevel } from '@seatkeeper/protocol'
import type { Random, Strategy } from '@seatkeeper/table'
import { legalCards } from '../rules/legality.ts'
import type { Hearts, HeartsView } from '../rules/model.ts'
import type { HeartsMove } from '../rules/schemas.ts'
import { PASS_SIZE } from '../rules/seats.ts'
import { heartsView } from '../rules/view.ts'
import { decode, setOf } from './card-set.ts'
import { worstCards } from './ducking.ts'
import { cautiousTactics } from './moon.ts'
import { playoutOf } from './playout.ts'
import { type KeepThinking, searchPass, searchPlay } from './search.ts'
import { chooseCard } from './tactics.ts'

export type { KeepThinking }

export const DEFAULT_SAMPLES = 300

/** A legal move for a seat that owes one. Only `advanced` asks `keepThinking`. */
export function chooseMove(
  view: HeartsView,
  level: BotLevel,
  random: Random,
  keepThinking: KeepThinking = (samplesDone) => samplesDone < DEFAULT_SAMPLES,
): HeartsMove {
  const { seat } = view
  if (seat === null || !heartsView.progress(view).owing.includes(seat)) throw new Error(`Seat ${seat} owes no move`)
  const isPassing = view.phase === 'passing'

  switch (level) {
    case 'simple':
      if (isPassing) return { pass: shuffled(view.hand, random).slice(0, PASS_SIZE) }
      return { play: anyOf(legalCards(view), random) }
    case 'intermediate': {
      const playout = playoutOf(view)
      if (isPassing) return { pass: worstCards(playout, setOf(view.hand), PASS_SIZE).map(decode) }
      return { play: decode(chooseCard(playout, setOf(view.hand), cautiousTactics(playout))) }
    }
    case 'advanced':
      if (isPassing) return { pass: searchPass(view, seat, random, keepThinking) }
      return { play: searchPlay(view, seat, random, keepThinking) }
  }
}

export const heartsBots: Strategy<Hearts> = {
  choose: (view, level, random, hasTime = () => true) =>
    chooseMove(view, level, random, (samplesDone) => samplesDone < DEFAULT_SAMPLES && hasTime()),
}
