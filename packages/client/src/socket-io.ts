import { closeCode, fromPacket, serverMessage, steadyClock, toPacket, transportName } from '@seatkeeper/protocol'
import { io, type ManagerOptions, WebSocket } from 'socket.io-client'
import { abortablePolling } from './abortable-polling.ts'
import { MovableSocket, type Quic } from './quic/movable-socket.ts'
import { QuicPause } from './quic/quic-pause.ts'
import { type DialOver, racingDial } from './racing-dial.ts'
import type { Dial } from './seams.ts'

export interface SocketIoOptions {
  /** Without it, the page's own origin. It may have a path, such as `https://example.org/cards`. */
  url?: string
  /** The login's cookie, for a program that is not a browser. Such a program uses WebSocket alone. */
  cookie?: string
  /** Whether a browser's socket moves to WebTransport when the server offers it. By default it does. */
  quic?: boolean
}

type TransportOptions = (...choice: [Parameters<DialOver>[0], AbortSignal]) => Partial<ManagerOptions>

function socketAddress(url: string | undefined) {
  const { origin, pathname = '' } = url === undefined ? {} : new URL(url)
  return { origin, path: `${pathname.replace(/\/$/, '')}/socket.io` }
}

function quicAt(url: string | undefined): Quic {
  const { origin = '', path } = socketAddress(url)
  return {
    clock: steadyClock,
    pause: new QuicPause(steadyClock),
    async open(node, socketId, signal) {
      // Loaded only where a server offers QUIC.
      const { openQuic } = await import('./quic/open-quic.ts')
      return openQuic(`${origin}${path}/ticket${node ? `?node=${node}` : ''}`, socketId, signal)
    },
  }
}

function socketIo(url: string | undefined, transportOptions: TransportOptions, quic?: Quic): DialOver {
  const { origin, path } = socketAddress(url)
  return (transport, { handshake, node }, events) => {
    const requests = new AbortController()
    const socket = io(origin, {
      ...transportOptions(transport, requests.signal),
      path,
      auth: { ...handshake, compact: true },
      // For a proxy before several nodes: where to go, or else a key that keeps this socket's requests together.
      query: node === undefined ? { line: Math.random().toString(36).slice(2) } : { node },
      // The client's own state machine retries, with a socket of its own for each attempt.
      reconnection: false,
      forceNew: true,
    })
    const close = () => {
      movable.close()
      socket.io.off('open')
      socket.off().offAny().disconnect()
      // Socket.IO would first wait for the handshake, or for its last packet to be sent.
      socket.io.engine.transport.close()
      requests.abort()
    }
    const closed = () => {
      if (requests.signal.aborted) return
      close()
      events.closed()
    }

    socket.io.on('open', () => events.reached())
    socket.on('connect', () => events.opened())
    socket.on('connect_error', ({ message }) => {
      const code = closeCode.safeParse(message)
      if (code.success) events.received({ type: 'bye', code: code.data })
      closed()
    })
    let lastStepAt = 0
    const received = (packet: unknown[]) => {
      // What a newer server has added is ignored. If it was a step, the gap is noticed.
      const message = serverMessage.safeParse(fromPacket(packet, lastStepAt)).data
      if (message?.type === 'step') lastStepAt = message.at
      if (message && !requests.signal.aborted) events.received(message)
    }
    const movable = new MovableSocket(socket, { received, closed }, quic)
    return {
      send: (message) => movable.send(toPacket(message)),
      transport: () => transportName.safeParse(movable.current.io.engine.transport.name).data,
      close,
    }
  }
}

export function socketIoDial({ url, cookie, quic = true }: SocketIoOptions = {}): Dial {
  if (cookie !== undefined) {
    const dialOver = socketIo(url, () => ({ transports: ['websocket'], extraHeaders: { cookie } }))
    return (target, events) => dialOver('websocket', target, { ...events, reached() {} })
  }
  const inBrowser: TransportOptions = (transport, signal) => ({
    // A socket that begins by polling moves to WebSocket if it can.
    transports: transport === 'polling' ? [abortablePolling(signal), WebSocket] : [WebSocket],
  })
  return racingDial(
    socketIo(url, inBrowser, quic && 'WebTransport' in globalThis ? quicAt(url) : undefined),
    steadyClock,
  )
}
