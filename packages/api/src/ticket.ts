import type { Client } from '@seatkeeper/client'
import { isRefusal, type Reply } from '@seatkeeper/protocol'
import type { QueueMode } from './socket.ts'

export interface QueueChoice {
  mode: QueueMode
  game?: string
}

/** `lost`: it ended with its connection. */
export type TicketState = { kind: 'none' } | ({ kind: 'asking' | 'held' | 'lost' } & QueueChoice)

const none: TicketState = { kind: 'none' }

/** One client's place in a queue. */
export class Ticket {
  state: TicketState = none

  constructor(
    private readonly client: Client<unknown>,
    private readonly onChange: (state: TicketState) => void = () => {},
  ) {
    client.on((event) => {
      if (event.type === 'socket_ended' && this.state.kind === 'held') this.set({ ...this.state, kind: 'lost' })
      if (event.type === 'notice' && ['seated', 'queue_closed'].includes(event.notice.type)) this.set(none)
    })
    client.subscribe(() => {
      if (client.snapshot().place.kind === 'seat') this.set(none)
    })
  }

  get isWaiting(): boolean {
    return this.state.kind === 'asking' || this.state.kind === 'held'
  }

  async join(choice: QueueChoice): Promise<Reply> {
    const asking = { kind: 'asking', ...choice } as const
    this.set(asking)
    const reply = await this.client.request({ type: 'join_queue', ...choice }, { resend: false })
    // The queue may have seated the player before it answered.
    if (this.state === asking) this.set(isRefusal(reply) ? none : { ...asking, kind: 'held' })
    return reply
  }

  async leave(): Promise<Reply> {
    const reply = await this.client.request({ type: 'leave_queue' })
    if (!isRefusal(reply)) this.set(none)
    return reply
  }

  private set(state: TicketState): void {
    if (state === this.state) return
    this.state = state
    this.onChange(state)
  }
}
