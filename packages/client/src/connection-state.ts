import type { DropReason, FinalCloseCode } from '@seatkeeper/protocol'
import type { Socket } from './seams.ts'
import type { LocalTime } from './timer.ts'

/** `network`: the ladder ran out, though slow retries go on. The others are the server's refusals. */
export type Failure = 'network' | FinalCloseCode

/** One loss of the connection, however many sockets come and go before it is healed. */
export interface OutageRecord {
  since: LocalTime
  /** Undefined when nothing dropped: this is the first connection, or a move to another node. */
  reason: DropReason | undefined
  /** The last step that the client had. */
  seq: number
  /** Whether it has lasted long enough for the overlay. */
  shown: boolean
}

/** A `restore` that has been sent. Its answer echoes `ask`. */
export interface Question {
  ask: number
  sentAt: LocalTime
}

interface Open {
  socket: Socket
  /** The server has said on this socket that its database is away. */
  stalled: boolean
}

/** The stages of the way back have no outage when the player only moves to another table. */
export type ConnectionState =
  | { name: 'idle' }
  | { name: 'disconnected'; outage: OutageRecord }
  | { name: 'reconnecting'; outage: OutageRecord }
  /** A suspect socket is `retired`, and stays open until its successor is seated, so the seat is never seen empty. */
  | ({ name: 'restoring'; outage?: OutageRecord; question: Question; retired?: Socket } & Open)
  | ({ name: 'syncing'; outage?: OutageRecord } & Open)
  | ({ name: 'restored'; outage?: OutageRecord } & Open)
  | ({ name: 'connected' } & Open)
  /** A command is overdue. The socket answers after all, or dies, or a new one opens first. */
  | ({ name: 'suspect'; outage: OutageRecord } & Open)
  | { name: 'failed'; outage: OutageRecord; failure: Failure }

export type State = ConnectionState['name']

/** An event's `outage` is the one that it begins, unless one is running already. */
export type ConnectionEvent =
  | { type: 'start'; outage: OutageRecord }
  | { type: 'opened'; socket: Socket; question: Question }
  | { type: 'asked_again'; question: Question }
  | { type: 'placed'; atTable: boolean }
  | { type: 'caught_up' }
  | { type: 'healed' }
  | { type: 'overdue'; outage: OutageRecord }
  | { type: 'stalled'; stalled: boolean }
  | { type: 'dropped'; outage: OutageRecord }
  | { type: 'retry' }
  | { type: 'overlay_due' }
  | { type: 'failed'; failure: Failure; outage: OutageRecord }
  | { type: 'stop' }

export const outageIn = (state: ConnectionState) => ('outage' in state ? state.outage : undefined)

/** The state that an event leads to. Undefined if that event cannot happen in this state. */
export function transition(state: ConnectionState, event: ConnectionEvent): ConnectionState | undefined {
  const outage = outageIn(state)
  const open = 'socket' in state ? { socket: state.socket, stalled: state.stalled } : undefined
  const isIn = (...names: State[]) => names.includes(state.name) || undefined

  switch (event.type) {
    case 'start':
      return isIn('idle', 'failed') && { name: 'reconnecting', outage: outage ?? event.outage }
    case 'opened': {
      const { socket, question } = event
      const restoring = { name: 'restoring', socket, stalled: false, outage, question, retired: open?.socket } as const
      return isIn('reconnecting', 'suspect', 'failed') && restoring
    }
    case 'asked_again':
      if (state.name === 'restoring') return { ...state, question: event.question }
      return open && { name: 'restoring', ...open, outage, question: event.question }
    case 'placed':
      return isIn('restoring') && open && { name: event.atTable ? 'syncing' : 'restored', ...open, outage }
    case 'caught_up':
      return isIn('syncing', 'suspect') && open && { name: 'restored', ...open, outage }
    case 'healed':
      return isIn('restored') && open && { name: 'connected', ...open }
    case 'overdue':
      return isIn('connected', 'suspect') && open && { name: 'suspect', ...open, outage: outage ?? event.outage }
    case 'stalled':
      return 'socket' in state ? { ...state, stalled: event.stalled } : undefined
    case 'dropped':
      return open && { name: 'disconnected', outage: outage ?? event.outage }
    case 'retry':
      return isIn('disconnected') && outage && { name: 'reconnecting', outage }
    case 'overlay_due':
      return 'outage' in state && outage ? { ...state, outage: { ...outage, shown: true } } : undefined
    case 'failed':
      return { name: 'failed', failure: event.failure, outage: { ...(outage ?? event.outage), shown: true } }
    case 'stop':
      return { name: 'idle' }
  }
}
