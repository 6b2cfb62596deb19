import { type Instant, type ServerMessage, toCompactPacket, toPacket } from '@seatkeeper/protocol'

/** A frozen message goes to many, nearly all of whom have had the same step before it. */
const shared = new WeakMap<ServerMessage, { lastStepAt: Instant | undefined; text: string }>()

/** An event as Socket.IO writes one. Its own `emit` would first search every message for binary data. */
export function encode(message: ServerMessage, lastStepAt: Instant | undefined): string {
  const known = shared.get(message)
  if (known && (message.type !== 'step' || known.lastStepAt === lastStepAt)) return known.text
  const text = `2${JSON.stringify(lastStepAt === undefined ? toPacket(message) : toCompactPacket(message, lastStepAt))}`
  if (Object.isFrozen(message)) shared.set(message, { lastStepAt, text })
  return text
}
