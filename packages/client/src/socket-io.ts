import { closeCode, fromPacket, serverMessage, toPacket } from '@seatkeeper/protocol'
import { io } from 'socket.io-client'
import type { Dial } from './seams.ts'

export interface SocketIoOptions {
  /** Without it, the page's own origin. */
  url?: string
  /** The login's cookie, for a program that is not a browser. Such a program uses WebSocket alone. */
  cookie?: string
}

/** A browser's network may block WebSocket, and it queues one WebSocket behind another that hangs. */
const browserTransports = (crowded: boolean) => (crowded ? ['polling', 'websocket'] : ['websocket', 'polling'])

export function socketIoDial({ url, cookie }: SocketIoOptions = {}): Dial {
  return ({ handshake, node, crowded }, events) => {
    const socket = io(url, {
      auth: handshake,
      // For a proxy before several nodes: where to go, or else a key that keeps this socket's requests together.
      query: node === undefined ? { line: Math.random().toString(36).slice(2) } : { node },
      extraHeaders: cookie === undefined ? {} : { cookie },
      transports: cookie === undefined ? browserTransports(crowded) : ['websocket'],
      tryAllTransports: true,
      // The client's own state machine retries, with a socket of its own for each attempt.
      reconnection: false,
      forceNew: true,
    })
    let isClosed = false
    const close = () => {
      isClosed = true
      socket.off().offAny().disconnect()
    }
    const closed = () => {
      if (isClosed) return
      close()
      events.closed()
    }

    socket.on('connect', () => events.opened())
    socket.on('disconnect', closed)
    socket.on('connect_error', ({ message }) => {
      const code = closeCode.safeParse(message)
      if (code.success) events.received({ type: 'bye', code: code.data })
      closed()
    })
    socket.onAny((...packet: unknown[]) => {
      // What a newer server has added is ignored. If it was a step, the gap is noticed.
      const message = serverMessage.safeParse(fromPacket(packet))
      if (message.success && !isClosed) events.received(message.data)
    })
    return { send: (message) => void socket.emit(...toPacket(message)), close }
  }
}
