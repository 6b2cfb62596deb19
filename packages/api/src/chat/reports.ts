import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { typedText } from '../admin/fields.ts'

export const reportCause = z.enum(['abuse', 'spam', 'name', 'cheating'])

/** The body of `POST /api/reports`. */
export const newReport = z.object({ table: id, account: id, cause: reportCause, note: typedText.default('') })
