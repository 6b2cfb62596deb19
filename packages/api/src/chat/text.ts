import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { cleanName, nameKey } from '../accounts/names.ts'
import { chatLength, chatLine } from '../socket.ts'

/** How many of a table's lines a returning player is given. */
export const chatHistoryLength = 50

/** One line of visible text, cleaned as a name is. */
export const chatText = z
  .string()
  .overwrite(cleanName)
  .refine((text) => nameKey(text) !== '', 'text_empty')
  .refine((text) => Array.from(text).length <= chatLength, 'text_too_long')

/** The answer of `GET /api/tables/:id/chat`, oldest first. `blocked` are those whom the caller has blocked. */
export const chatHistory = z.object({ lines: z.array(chatLine), blocked: z.array(id) })
