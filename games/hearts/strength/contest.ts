import type { BotLevel } from '@seatkeeper/protocol'
import type { Random } from '@seatkeeper/table'
import { mean } from '@seatkeeper/testkit/strength'
import { chooseMove, type KeepThinking } from '../bots/index.ts'
import { hearts } from '../rules/game.ts'
import type { HeartsState } from '../rules/model.ts'
import { atSeat, SEATS } from '../rules/seats.ts'

export interface Contest {
  level: BotLevel
  /** The level of the three other seats. */
  rivals: BotLevel
}

/** Points a hand, as a mean over the four seats of one deal. */
export interface DealResult {
  own: number
  rivals: number
}

/** Plays one deal four times, with the bot under test in each seat. Deals are numbered from 0. */
export function playDeal(
  contest: Contest,
  dealNumber: number,
  deals: Random,
  choices: Random,
  keepThinking: KeepThinking,
): DealResult {
  const start = hearts.start(hearts.schemas.options.parse({}))
  const before = { ...start, public: { ...start.public, handNumber: dealNumber } }
  const dealt = hearts.apply(before, hearts.deal(before, deals), null)
  const result = { own: 0, rivals: 0 }
  for (const seat of SEATS) {
    const levels = SEATS.map(() => contest.rivals).with(seat, contest.level)
    const points = hearts.scores(playHand(dealt, levels, choices, keepThinking))
    result.own += atSeat(points, seat) / SEATS.length
    result.rivals += mean(points.toSpliced(seat, 1)) / SEATS.length
  }
  return result
}

export function playHand(
  dealt: HeartsState,
  levels: BotLevel[],
  random: Random,
  keepThinking: KeepThinking,
): HeartsState {
  let state = dealt
  for (;;) {
    const [seat] = hearts.progress(state).owing
    if (seat === undefined) return state
    const move = chooseMove(hearts.viewFor(state, seat), atSeat(levels, seat), random, keepThinking)
    const decision = hearts.decide(state, seat, move)
    if ('illegal' in decision) throw new Error(`A bot chose ${JSON.stringify(move)}: ${decision.illegal}`)
    state = hearts.apply(state, decision.event, seat)
  }
}
