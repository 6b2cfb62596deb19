import type { Server as HttpServer, IncomingMessage } from 'node:http'
import type { Server, Socket } from 'socket.io'

type Transport = Socket['conn']

/**
 * When a poll's connection is reset, a browser sends the poll again and does not tell the page. Whatever the first was
 * answered is lost, on a socket that looks healthy. Closing it makes the client reconnect, which repairs any loss.
 */
export function closeOnRepeatedPoll(server: HttpServer, { engine }: Server): void {
  const polling = new Map<string, { conn: Transport; stamp?: string }>()

  engine.on('connection', (conn: Transport) => {
    const { name, sid } = conn.transport
    if (name !== 'polling') return
    polling.set(sid, { conn })
    conn.once('close', () => polling.delete(sid))
  })

  // Not an Engine.IO middleware, since with any of those it refuses WebTransport.
  server.prependListener('request', ({ method, url = '' }: IncomingMessage) => {
    const query = new URLSearchParams(url.split('?')[1])
    const socket = polling.get(query.get('sid') ?? '')
    // The client stamps each poll anew, to defeat caches.
    const stamp = query.get('t')
    if (socket && stamp && method === 'GET' && query.get('transport') === 'polling') {
      if (stamp === socket.stamp) socket.conn.close(true)
      socket.stamp = stamp
    }
  })
}
