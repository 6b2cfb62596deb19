import type { Link } from '@seatkeeper/host'
import { type ServerMessage, toPacket } from '@seatkeeper/protocol'
import type { Socket } from 'socket.io'

/** How long a closing socket may take to carry its `bye`. */
const farewell = 2_000

const shared = new WeakMap<ServerMessage, string>()

/** An event as Socket.IO writes one. Its own `emit` would first search every message for binary data. */
function encode(message: ServerMessage): string {
  const text = shared.get(message) ?? `2${JSON.stringify(toPacket(message))}`
  if (Object.isFrozen(message)) shared.set(message, text)
  return text
}

/** Socket.IO buffers without limit for a client that has stopped reading. Such a client is cut off. */
export function linkTo(socket: Socket, mostBuffered: number): Link {
  const { conn } = socket
  let buffered = 0
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    buffered += data?.length ?? 0
  })
  conn.on('flush', () => {
    buffered = 0
  })

  return {
    send(message) {
      if (buffered > mostBuffered) conn.close(true)
      else conn.write(encode(message))
    },
    close(code) {
      socket.emit(...toPacket({ type: 'bye', code }))
      socket.disconnect(true)
      setTimeout(() => conn.close(true), farewell).unref()
    },
  }
}
