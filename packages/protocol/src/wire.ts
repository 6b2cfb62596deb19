import type { ClientMessage, ServerMessage } from './messages.ts'
import type { Instant } from './values.ts'

/** A Socket.IO event: its name, then its arguments. */
export type Packet = [name: string, ...args: unknown[]]

function isMove(event: unknown): event is { seat: unknown; game: unknown } {
  return typeof event === 'object' && event !== null && 'type' in event && event.type === 'moved'
}

export function toPacket(message: ClientMessage | ServerMessage): Packet {
  // Steps and a seat's beats are nearly all of the traffic, so they alone travel without field names.
  if (message.type === 'step') {
    const { seq, at, events, confirms } = message
    const [first] = events
    const packet: Packet =
      events.length === 1 && isMove(first) ? ['move', seq, at, first.seat, first.game] : ['step', seq, at, events]
    if (confirms !== undefined) packet.push(confirms)
    return packet
  }
  if (message.type === 'beat' && 'table' in message && message.table && !message.stalled) {
    const { sentAt, serverTime, table } = message
    return ['beat', sentAt, serverTime, table.seq, table.hash, table.latencies]
  }
  const { type, ...body } = message
  return [type, body]
}

/** A name and an instant are half of a card's bytes. So a compact step has no name, and the time since its socket's last. */
export function toCompactPacket(message: ServerMessage, lastStepAt: Instant): unknown[] {
  return message.type === 'step' ? toPacket({ ...message, at: message.at - lastStepAt }).slice(1) : toPacket(message)
}

/** The result is still to be validated. */
export function fromPacket([type, ...args]: readonly unknown[], lastStepAt: Instant = 0): unknown {
  if (typeof type === 'number' && typeof args[0] === 'number') {
    const [since, ...rest] = args
    return fromPacket([Array.isArray(rest[0]) ? 'step' : 'move', type, lastStepAt + since, ...rest])
  }
  if (type === 'move') {
    const [seq, at, seat, game, confirms] = args
    return { type: 'step', seq, at, events: [{ type: 'moved', seat, game }], confirms }
  }
  if (type === 'step') {
    const [seq, at, events, confirms] = args
    return { type, seq, at, events, confirms }
  }
  if (type === 'beat' && args.length > 1) {
    const [sentAt, serverTime, seq, hash, latencies] = args
    return { type, sentAt, serverTime, stalled: false, table: { seq, hash, latencies } }
  }
  return { ...(typeof args[0] === 'object' ? args[0] : {}), type }
}
