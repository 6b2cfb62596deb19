import type { CardOrJoker } from '@seatkeeper/cards'
import { douDizhu } from '@seatkeeper/dou-dizhu/rules'
import { hearts } from '@seatkeeper/hearts/rules'
import type { GameUi } from '@seatkeeper/react/games'
import type { Coach, NamedGame } from '@seatkeeper/table'

export interface WebGame {
  rules: NamedGame
  load: () => Promise<{ ui: GameUi }>
  /** What the lobby shows before it has loaded the game: five cards, and whether there is a guided hand. */
  lobby?: { cards: CardOrJoker[]; hasGuide?: true }
}

/** The only file of the players' app that names a game. The first is chosen at first. */
export const registry: [WebGame, ...WebGame[]] = [
  {
    rules: hearts,
    load: () => import('@seatkeeper/hearts/ui'),
    lobby: { cards: ['TH', 'JD', 'QS', 'KH', 'AH'], hasGuide: true },
  },
  {
    rules: douDizhu,
    load: () => import('@seatkeeper/dou-dizhu/ui'),
    lobby: { cards: ['KC', 'AH', '2S', 'BJ', 'RJ'], hasGuide: true },
  },
]

/** For hints and reviews, which a game may do without. Only their worker reads this, and it reads no screen. */
export const coaches: { rules: NamedGame; load: () => Promise<Coach> }[] = [
  { rules: hearts, load: async () => (await import('@seatkeeper/hearts/bots/coach')).heartsCoach },
  { rules: douDizhu, load: async () => (await import('@seatkeeper/dou-dizhu/bots/coach')).douDizhuCoach },
]
