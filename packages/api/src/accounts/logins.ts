import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'

export const loginRecord = z.object({ id, browser: z.string().nullable(), firstUsedAt: count, lastUsedAt: count })
export type LoginRecord = z.infer<typeof loginRecord>

/** The answer of `GET /api/me/logins`, the newest first. */
export const loginList = z.array(loginRecord.extend({ isCurrent: z.boolean() }))

/** The answer of `GET /api/me/recovery-code`. */
export const recoveryCodeState = z.object({ madeAt: count.nullable() })
