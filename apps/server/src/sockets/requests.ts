import { type MessageOf, type Reply, type Request, refuse } from '@seatkeeper/protocol'
import AsyncLock from 'async-lock'
import type { Logins } from '../accounts/logins.ts'
import type { Context } from '../context.ts'
import type { Restrictions } from '../discipline/restrictions.ts'
import type { Account } from '../generated/prisma/client.ts'
import { Busy } from '../queues/bounded-queue.ts'
import type { Entrance } from '../queues/entrance.ts'
import type { PlayerConnection } from './notifier.ts'

export interface Origin {
  /** The same each time that a client repeats the request. */
  id: string
  connection: PlayerConnection
  address: string
  callerGone: AbortSignal
}

export type Asker = Origin & { account: Account }

type Handler<Type extends Request['type']> = (request: MessageOf<Request, Type>, asker: Asker) => Promise<Reply>

const mostWaiting = 8

/** Answers what players ask outside a table's journal. An account's requests are taken one at a time. */
export class Requests {
  private readonly handlers: { [Type in Request['type']]?: Handler<Type> } = {}
  private readonly accounts = new AsyncLock({ maxPending: mostWaiting })

  constructor(
    private readonly context: Context,
    private readonly parts: { entrance: Entrance; logins: Logins; restrictions: Restrictions },
  ) {}

  handle(handlers: { [Type in Request['type']]?: Handler<Type> }): void {
    Object.assign(this.handlers, handlers)
  }

  answer(request: Request, origin: Origin): Promise<Reply> {
    const { account } = origin.connection.identity
    return this.accounts
      .acquire(account, () => this.dispatch(request, origin).catch((error: unknown) => this.failed(account, error)))
      .catch(() => refuse('rate_limited'))
  }

  private async dispatch(request: Request, origin: Origin): Promise<Reply> {
    const { connection } = origin
    if (this.context.storage.disk.isFull) return refuse('unavailable', 'disk_full')
    const { entrance, logins, restrictions } = this.parts
    // Matches are made meanwhile, so one who had to wait to cancel could be dealt in.
    if (request.type !== 'leave_queue') await entrance.enter(origin.callerGone)
    // Read each time: the name and the rating change, and the news of a suspension may have been lost.
    const account = await logins.accountOf(connection.identity.login)
    const refusal = account && (await restrictions.refusalFor(account.id, 'connect'))
    if (!account || refusal) {
      connection.close(refusal ? 'suspended' : 'unauthenticated')
      return refusal ?? refuse('unauthenticated')
    }
    const handler = this.handlers[request.type] as Handler<Request['type']> | undefined
    return handler ? handler(request, { ...origin, account }) : refuse('not_found')
  }

  private async failed(account: string, error: unknown): Promise<Reply> {
    if (error instanceof Busy) return refuse('unavailable', 'busy')
    this.context.log.error({ err: error, account }, 'request failed')
    return refuse((await this.context.storage.answers()) ? 'server_error' : 'unavailable')
  }
}
