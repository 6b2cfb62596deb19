import { douDizhu } from '@seatkeeper/dou-dizhu/rules'
import { ui as douDizhuUi } from '@seatkeeper/dou-dizhu/ui'
import { hearts } from '@seatkeeper/hearts/rules'
import { ui as heartsUi } from '@seatkeeper/hearts/ui'
import type { GameUi } from '@seatkeeper/react/games'
import type { NamedGame } from '@seatkeeper/table'

/** The only file of the console that names a game. */
export const registry: { rules: NamedGame; ui: GameUi }[] = [
  { rules: hearts, ui: heartsUi },
  { rules: douDizhu, ui: douDizhuUi },
]
