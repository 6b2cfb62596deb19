import * as z from 'zod'
import { refusal } from './codes.ts'
import { id } from './values.ts'

/** What a player asks of the server outside a table's journal. Its meaning is the app's. */
export const request = z.looseObject({ type: z.string() })
export type Request = z.infer<typeof request>

/** `table` is set when the request gave the player a seat. */
export const reply = z.union([refusal, z.object({ table: id.optional() })])
export type Reply = z.infer<typeof reply>

/** News for an account, which can be lost. The client acts on `seated`, and passes every one on to the app. */
export const notice = z.looseObject({ type: z.string() })
export type Notice = z.infer<typeof notice>

export const seatedNotice = z.object({ type: z.literal('seated'), table: id })
