import { anyOf } from '@seatkeeper/cards'
import type { Strategy } from '@seatkeeper/table'
import { type DouDizhu, legalMoves } from '../rules/index.ts'

export const douDizhuBots: Strategy<DouDizhu> = {
  choose: (view, _level, random) => anyOf(legalMoves(view), random),
}
