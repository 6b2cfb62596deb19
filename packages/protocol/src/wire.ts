import type { ClientMessage, ServerMessage } from './messages.ts'

/** A Socket.IO event: its name, then its arguments. */
export type Packet = [name: string, ...args: unknown[]]

export function toPacket(message: ClientMessage | ServerMessage): Packet {
  // Steps are nearly all of the traffic, so they alone travel without field names.
  if (message.type === 'step') {
    const { seq, at, events, confirms } = message
    return confirms === undefined ? ['step', seq, at, events] : ['step', seq, at, events, confirms]
  }
  const { type, ...body } = message
  return [type, body]
}

/** The result is still to be validated. */
export function fromPacket([type, ...args]: readonly unknown[]): unknown {
  if (type === 'step') {
    const [seq, at, events, confirms] = args
    return { type, seq, at, events, confirms }
  }
  return { ...(typeof args[0] === 'object' ? args[0] : {}), type }
}
