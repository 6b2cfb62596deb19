import { isRefusal, type Reply } from '@seatkeeper/protocol'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Asker } from '../sockets/requests.ts'
import { PrivateTables } from './private-tables.ts'
import { Queue } from './queue.ts'

const matchEvery = 200

/** The ways to a seat. */
export function serveLobby(context: Context, core: Core): void {
  const privateTables = new PrivateTables(context, core.tables, core.journal, core.notifier)
  const queue = new Queue(context, core)

  async function leavingQueue(asker: Asker, seating: Promise<Reply>): Promise<Reply> {
    const reply = await seating
    if (!isRefusal(reply)) await queue.leave(asker)
    return reply
  }

  core.requests.handle({
    create_table: ({ withBots, choices }, asker) => leavingQueue(asker, privateTables.create(asker, withBots, choices)),
    join_table: ({ code }, asker) => leavingQueue(asker, privateTables.join(asker, code)),
    take_seat_back: ({ table }, asker) => leavingQueue(asker, privateTables.takeSeatBack(asker, table)),
    rematch: ({ table, joinOnly }, asker) => leavingQueue(asker, privateTables.rematch(asker, table, joinOnly)),
    join_queue: ({ mode }, asker) => queue.join(asker, mode),
    leave_queue: (_request, asker) => queue.leave(asker),
  })
  core.repeat('matchmaking', matchEvery, () => queue.match())
}
