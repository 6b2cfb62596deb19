import {
  type ClientMessage,
  isRefusal,
  type QueueMode,
  type Reply,
  type Request,
  refuse,
  request as requestSchema,
} from '@seatkeeper/protocol'
import type { Context } from './context.ts'

interface Pending {
  request: Request
  resolve(reply: Reply): void
  sent: boolean
  /** The queue has already seated or dismissed the ticket that this asks for. */
  overtaken: boolean
}

/** Lobby requests. Each keeps its id however often it is sent, so the server acts on it once. */
export class Requests {
  queued: QueueMode | undefined
  private readonly pending = new Map<string, Pending>()
  private issued = 0

  constructor(private readonly context: Context) {}

  add(request: Request): Promise<Reply> {
    if (!requestSchema.safeParse(request).success) return Promise.resolve(refuse('malformed'))
    return new Promise((resolve) => {
      this.pending.set(`${this.context.page.id}-${++this.issued}`, { request, resolve, sent: false, overtaken: false })
    })
  }

  sendUnsent(send: (message: ClientMessage) => void): void {
    for (const [id, pending] of this.pending) {
      if (!pending.sent) send({ type: 'request', id, request: pending.request })
      pending.sent = true
    }
  }

  settle(id: string, reply: Reply): void {
    const pending = this.pending.get(id)
    if (!pending) return
    this.pending.delete(id)
    pending.resolve(reply)
    if (isRefusal(reply)) return
    const { request, overtaken } = pending
    if (request.type === 'leave_queue' || reply.table !== undefined) this.queued = undefined
    else if (request.type === 'join_queue' && !overtaken) this.queued = request.mode
  }

  ticketEnded(): void {
    this.queued = undefined
    for (const pending of this.pending.values()) pending.overtaken = pending.sent
  }

  socketLost(): void {
    if (this.queued) this.context.emit({ type: 'ticket_lost', mode: this.queued })
    this.queued = undefined
    for (const [id, pending] of this.pending) {
      if (pending.sent && pending.request.type === 'join_queue') this.settle(id, refuse('unavailable'))
      pending.sent = false
    }
  }

  refuseAll(): void {
    for (const id of this.pending.keys()) this.settle(id, refuse('unavailable'))
  }
}
