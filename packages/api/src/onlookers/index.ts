import { id, mode } from '@seatkeeper/protocol'
import * as z from 'zod'
import { pageOf, pageQuery } from '../accounts/pages.ts'
import { gameChoice } from '../socket.ts'

/** A table that can be watched. `players` are the humans who have not left it. */
const liveTable = z.object({ id, game: id, mode, players: z.array(z.object({ account: id, name: z.string() })) })
export type LiveTable = z.infer<typeof liveTable>

/** With `player`, the one table at which that account plays, in whichever game. */
export const liveTableQuery = pageQuery.extend({ game: gameChoice, player: id.optional() })

/** The answer of `GET /api/tables`: tournaments first, then ranked matches, then the fullest. */
export const liveTablePage = pageOf(liveTable)
