import { serve } from '@seatkeeper/gateway'
import { sticks } from './game.ts'

await serve({ games: [sticks], static: 'dist' })
