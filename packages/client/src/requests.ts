import { type ClientMessage, type Reply, type Request, refuse } from '@seatkeeper/protocol'
import { isTooLarge } from './message-size.ts'

interface Pending {
  request: Request
  resend: boolean
  resolve(reply: Reply): void
  sent: boolean
}

/** The app's own requests. Each keeps its id however often it is sent, so the server acts on it once. */
export class Requests {
  private readonly pending = new Map<string, Pending>()
  private issued = 0

  constructor(private readonly page: string) {}

  add(request: Request, resend: boolean): Promise<Reply> {
    if (isTooLarge(request)) return Promise.resolve(refuse('too_large'))
    return new Promise((resolve) => {
      this.pending.set(`${this.page}-${++this.issued}`, { request, resend, resolve, sent: false })
    })
  }

  sendUnsent(send: (message: ClientMessage) => void): void {
    for (const [id, pending] of this.pending) {
      if (!pending.sent) send({ type: 'request', id, request: pending.request })
      pending.sent = true
    }
  }

  settle(id: string, reply: Reply): void {
    this.pending.get(id)?.resolve(reply)
    this.pending.delete(id)
  }

  socketEnded(): void {
    for (const [id, pending] of this.pending) {
      if (pending.sent && !pending.resend) this.settle(id, refuse('unavailable'))
      pending.sent = false
    }
  }

  refuseAll(): void {
    for (const id of this.pending.keys()) this.settle(id, refuse('unavailable'))
  }
}
