import { type ClubRequest, clubRequest } from '@seatkeeper/api'
import type { RequestOrigin } from '@seatkeeper/gateway'
import { type MessageOf, type Reply, type Request, refuse } from '@seatkeeper/protocol'
import { Busy } from '@seatkeeper/store'
import type { Player } from '@seatkeeper/table'
import AsyncLock from 'async-lock'
import type { Storage } from '../../platform/database/storage.ts'
import type { Account } from '../../platform/generated/prisma/client.ts'
import type { RequestQueue } from '../../platform/load/request-queue.ts'
import type { Log } from '../../platform/process/log.ts'
import type { Logins } from '../accounts/logins.ts'
import type { Restrictions } from '../discipline/restrictions.ts'
import type { Door } from './door.ts'

export interface SocketRequestDependencies {
  storage: Storage
  log: Log
  requestQueue: RequestQueue
  door: Door
  logins: Logins
  restrictions: Restrictions
}

export type Requester = RequestOrigin & { account: Account }

export function playerOf({ account, connection }: Requester): Player {
  const { login, page } = connection.identity
  return { account: account.id, name: account.name, holder: { login, page } }
}

type Handler<Type extends ClubRequest['type']> = (
  request: MessageOf<ClubRequest, Type>,
  requester: Requester,
) => Promise<Reply>

const mostWaiting = 8

/** Answers what players ask outside a table's journal. An account's requests are taken one at a time. */
export class SocketRequests {
  private readonly handlers: { [Type in ClubRequest['type']]?: Handler<Type> } = {}
  private readonly accounts = new AsyncLock({ maxPending: mostWaiting })

  constructor(private readonly deps: SocketRequestDependencies) {}

  handle(handlers: { [Type in ClubRequest['type']]?: Handler<Type> }): void {
    Object.assign(this.handlers, handlers)
  }

  async answer(received: Request, origin: RequestOrigin): Promise<Reply> {
    const { data: request, error: flaw } = clubRequest.safeParse(received)
    if (!request) return refuse('malformed', ['request', ...(flaw.issues[0]?.path ?? [])].join('.'))
    const { account, watch } = origin.connection.identity
    if (watch !== undefined && request.type !== 'chat') return refuse('forbidden')
    return this.accounts
      .acquire(account, () => this.dispatch(request, origin).catch((error: unknown) => this.failed(account, error)))
      .catch(() => refuse('rate_limited'))
  }

  private async dispatch(request: ClubRequest, origin: RequestOrigin): Promise<Reply> {
    const { connection } = origin
    if (this.deps.storage.disk.isFull) return refuse('unavailable', 'disk_full')
    const { requestQueue, logins, restrictions } = this.deps
    // Matches are made meanwhile, so one who had to wait to cancel could be dealt in.
    if (request.type !== 'leave_queue') await requestQueue.enter(origin.callerGone)
    // Read each time: the name and the rating change, and the news of a suspension may have been lost.
    const account = await logins.accountOf(connection.identity.login)
    const refusal = account && (await restrictions.refusalFor(account.id, 'connect', connection.identity.login))
    if (!account || refusal) {
      connection.close(refusal ? 'suspended' : 'unauthenticated')
      return refusal ?? refuse('unauthenticated')
    }
    // A guest who was let in to finish a match gets no other.
    const isShutOut = account.nameKey === null && !this.deps.door.isOpenToGuests
    if (isShutOut && request.type !== 'chat' && request.type !== 'subscribe') return refuse('guests_disabled')
    const handler = this.handlers[request.type] as Handler<ClubRequest['type']> | undefined
    return handler ? handler(request, { ...origin, account }) : refuse('not_found')
  }

  private async failed(account: string, error: unknown): Promise<Reply> {
    if (error instanceof Busy) return refuse('unavailable', 'busy')
    this.deps.log.error({ err: error, account }, 'request failed')
    return refuse((await this.deps.storage.answers()) ? 'server_error' : 'unavailable')
  }
}
