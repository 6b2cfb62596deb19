import { douDizhuBots } from '@seatkeeper/dou-dizhu/bots'
import { douDizhu } from '@seatkeeper/dou-dizhu/rules'
import { heartsBots } from '@seatkeeper/hearts/bots'
import { hearts } from '@seatkeeper/hearts/rules'
import type { ServerGame } from './catalogue.ts'

/** The only file of the server that names a game. The first is meant wherever a request names none. */
export const registry: ServerGame[] = [
  { rules: hearts, bots: heartsBots },
  { rules: douDizhu, bots: douDizhuBots },
]
