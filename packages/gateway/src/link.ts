import type { Link } from '@seatkeeper/host'
import { toPacket } from '@seatkeeper/protocol'
import type { Socket } from 'socket.io'

/** How long a closing socket may take to carry its `bye`. */
const farewell = 2_000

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
      // An event as Socket.IO writes one. Its own `emit` would first search every message for binary data.
      else conn.write(`2${JSON.stringify(toPacket(message))}`)
    },
    close(code) {
      socket.emit(...toPacket({ type: 'bye', code }))
      socket.disconnect(true)
      setTimeout(() => conn.close(true), farewell).unref()
    },
  }
}
