import {
  type ClientMessage,
  clientMessage,
  command,
  fromPacket,
  id,
  refuse,
  type ServerMessage,
} from '@seatkeeper/protocol'
import * as z from 'zod'

const answerable = z.discriminatedUnion('type', [
  z.object({ type: z.literal('command'), command: command.pick({ client: true, number: true }) }),
  z.object({ type: z.literal('request'), id }),
])

/** A valid message, or else the refusal to send, in the form that its sender is waiting for. */
export function readPacket(packet: unknown[]): { message: ClientMessage } | { refusal: ServerMessage } {
  const received = fromPacket(packet)
  const parsed = clientMessage.safeParse(received)
  if (parsed.success) return { message: parsed.data }

  const refusal = refuse('malformed', parsed.error.issues[0]?.path.join('.'))
  const known = answerable.safeParse(received).data
  if (known?.type === 'command') return { refusal: { type: 'answer', ...known.command, refusal } }
  if (known?.type === 'request') return { refusal: { type: 'reply', id: known.id, reply: refusal } }
  return { refusal: { type: 'refused', refusal } }
}
