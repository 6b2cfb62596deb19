import * as z from 'zod'
import { typedText } from '../admin/fields.ts'
import { id } from '../values.ts'

export const reportCause = z.enum(['abuse', 'spam', 'name', 'cheating'])
export type ReportCause = z.infer<typeof reportCause>

/** The body of `POST /api/reports`. */
export const newReport = z.object({ table: id, account: id, cause: reportCause, note: typedText.default('') })
export type NewReport = z.input<typeof newReport>
