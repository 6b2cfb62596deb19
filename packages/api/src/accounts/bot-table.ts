import { botLevel, tableChoices } from '@seatkeeper/protocol'
import * as z from 'zod'

/** The answer of `GET /api/me/bot-table`, and the body of its `PUT`: what "Play with bots" starts in one game. */
export const botTable = z.object({
  botLevel,
  options: tableChoices.shape.options,
  /** In an answer, when the account has saved nothing. */
  isUsual: z.literal(true).optional(),
})
export type BotTable = z.infer<typeof botTable>
