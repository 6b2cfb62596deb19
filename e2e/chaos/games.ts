import type { GameTypes } from '@seatkeeper/table'
import type { Subject } from '@seatkeeper/testkit/sim'
import { subjects } from '../sim/registry.ts'

export const everyGame: Subject<GameTypes>[] = Object.values(subjects)
export const everyRules = everyGame.map(({ game }) => game)
