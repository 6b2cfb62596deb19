import { game as starter } from '@seatkeeper/my-game/rules'
import { defineGame } from '@seatkeeper/table'

export const game = defineGame({ ...starter.definition, seats: [2, 6] })
