import { type Counts, sumOf } from '@seatkeeper/api/statistics'
import {
  endsOfHands,
  type GameTypes,
  isPractice,
  type NamedGame,
  playerAt,
  players,
  type Step,
} from '@seatkeeper/table'

/** By account, for those who stayed to the end of a match that counts. A latecomer has only the hands that they finished. */
export function countMatch(game: NamedGame, steps: Step<GameTypes>[]): Map<string, Counts> {
  const hands = endsOfHands(game, steps)
  const last = hands.at(-1)?.board
  if (last?.phase.kind !== 'ended' || last.phase.ending.kind !== 'finished' || isPractice(last)) return new Map()
  const { standings } = last.phase.ending
  return new Map(
    players(last).map(({ seat, human: { account } }) => {
      const played = hands.filter(({ board }) => playerAt(board, seat)?.account === account)
      const ofGame = played.map((hand) => game.statistics?.countHand(hand.game, seat) ?? {})
      return [account, sumOf([...ofGame, { matches: 1, won: standings[seat]?.place === 1, hands: played.length }])]
    }),
  )
}
