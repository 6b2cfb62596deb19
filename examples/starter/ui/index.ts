import { clubUi } from '@seatkeeper/react/club'
import { game } from '../rules/index.ts'
import { Rules } from './Rules.tsx'
import { Centre, Hand } from './Screen.tsx'

export const ui = clubUi(game, { Centre, Hand, Rules })
