import { type CloseCode, toPacket } from '@seatkeeper/protocol'
import type { Socket } from 'socket.io'

/** How long a closing socket may take to carry its `bye`. */
const farewell = 2_000

export interface SocketLink {
  write(text: string): void
  close(code: CloseCode): void
}

/** Socket.IO buffers without limit for a client that has stopped reading. Such a client is cut off. */
export function linkTo(socket: Socket, mostBuffered: number): SocketLink {
  const { conn } = socket
  let buffered = 0
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    buffered += data?.length ?? 0
  })
  conn.on('flush', () => {
    buffered = 0
  })

  return {
    write(text) {
      if (buffered > mostBuffered) conn.close(true)
      else conn.write(text)
    },
    close(code) {
      socket.emit(...toPacket({ type: 'bye', code }))
      socket.disconnect(true)
      setTimeout(() => conn.close(true), farewell).unref()
    },
  }
}
