import { douDizhu } from '@seatkeeper/dou-dizhu/rules'
import { hearts } from '@seatkeeper/hearts/rules'
import type { GameUi } from '@seatkeeper/react/games'
import type { Coach, NamedGame } from '@seatkeeper/table'

export interface WebGame {
  rules: NamedGame
  load: () => Promise<{ ui: GameUi }>
}

/** The only file of the players' app that names a game. The first is chosen at first. */
export const registry: [WebGame, ...WebGame[]] = [
  { rules: hearts, load: () => import('@seatkeeper/hearts/ui') },
  { rules: douDizhu, load: () => import('@seatkeeper/dou-dizhu/ui') },
]

/** For hints and reviews, which a game may do without. Only their worker reads this, and it reads no screen. */
export const coaches: { rules: NamedGame; load: () => Promise<Coach> }[] = [
  { rules: hearts, load: async () => (await import('@seatkeeper/hearts/bots/coach')).heartsCoach },
  { rules: douDizhu, load: async () => (await import('@seatkeeper/dou-dizhu/bots/coach')).douDizhuCoach },
]
