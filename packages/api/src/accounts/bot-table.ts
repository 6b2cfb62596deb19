import { botLevel, tableChoices } from '@seatkeeper/protocol'
import * as z from 'zod'

/** The answer of `GET /api/me/bot-table`, and the body of its `PUT`: what "Play with bots" starts in one game. */
export const botTable = z.object({ botLevel, options: tableChoices.shape.options })
export type BotTable = z.infer<typeof botTable>
