import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { person } from './person.ts'

export const roomPath = (table: string) => `/api/rooms/${table}`

/** The answer of `GET /api/rooms/:id`: what the club keeps about a waiting room, outside its journal. */
export const room = z.object({
  listed: z.boolean(),
  invited: z.array(person.extend({ declined: z.boolean() })),
  removed: z.array(id),
})

/** The answer of `GET /api/me/co-players`: those who are online first, then the most recent. */
export const coPlayers = z.array(person.extend({ online: z.boolean() }))
