import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { action, nothing, reading } from './endpoint.ts'
import { moment, pageOf, paging, reasonedById } from './fields.ts'

const nodeRow = z.object({
  id,
  /** A server that runs alone has none. */
  url: z.string().nullable(),
  state: z.enum(['serving', 'draining', 'down']),
  tables: count,
  startedAt: moment,
})
export type NodeRow = z.infer<typeof nodeRow>

export const nodesApi = {
  list: reading(
    '/nodes',
    'viewer',
    'The servers that share the database',
    z.object(paging(['id'], 'asc')),
    pageOf(nodeRow),
  ),
  setDraining: action(
    '/nodes/drain',
    'admin',
    "Moves a node's tables and players to the others, or lets it take them again",
    reasonedById.extend({ draining: z.boolean() }),
    nothing,
  ),
}
