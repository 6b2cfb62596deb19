import { count } from '@seatkeeper/protocol'
import * as z from 'zod'
import { person } from './person.ts'

/** The body of `PUT /api/me/visibility`, and the answer of its `GET`. */
export const visibility = z.object({ hidden: z.boolean() })

/** The body of `PUT /api/me/blocks/:id`. */
export const blockChoice = z.object({ blocked: z.boolean() })

export const blockRecord = person.extend({ at: count })

/** The answer of `GET /api/me/blocks`, the latest first. */
export const blockList = z.object({ items: z.array(blockRecord), limit: count })

/** The answer of `GET /api/me/relations/:id`. It says nothing of whether that player has blocked the caller. */
export const relation = blockChoice.extend({ isCoPlayer: z.boolean() })
