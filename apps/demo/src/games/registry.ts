import { douDizhuBots } from '@seatkeeper/dou-dizhu/bots'
import { douDizhu } from '@seatkeeper/dou-dizhu/rules'
import { heartsBots } from '@seatkeeper/hearts/bots'
import { hearts } from '@seatkeeper/hearts/rules'
import type { NamedGame, Strategy } from '@seatkeeper/table'

/** The only file of the demo that names a game. */
export const registry: { rules: NamedGame; bots: Strategy }[] = [
  { rules: hearts, bots: heartsBots },
  { rules: douDizhu, bots: douDizhuBots },
]
