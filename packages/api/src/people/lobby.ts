import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { queueMode } from '../socket.ts'
import { person } from './person.ts'

/** A listed waiting room with a seat free. `host` is null for one who has chosen not to be shown. */
export const openTable = z.object({ id, game: id, host: person.nullable(), taken: count, seats: count })
export type OpenTable = z.infer<typeof openTable>

const someOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item), total: count })

/** The answer of `GET /api/lobby`. */
export const lobbyOverview = z.object({
  /** Everyone but the caller, the latest to arrive first. */
  online: someOf(person),
  /** The oldest first. */
  openTables: someOf(openTable),
  /** Only those in which somebody waits. */
  queues: z.array(z.object({ game: id, mode: queueMode, waiting: count })),
  nextTournament: z.object({ id, name: z.string(), game: id, plannedAt: count.nullable() }).nullable(),
})
export type LobbyOverview = z.infer<typeof lobbyOverview>
