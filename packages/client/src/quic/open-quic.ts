import { io, type Socket } from 'socket.io-client'
import * as z from 'zod'
import { webTransport } from './web-transport.ts'

const ticketAnswer = z.object({
  ticket: z.string(),
  host: z.string(),
  port: z.number(),
  certificateHash: z.string().optional(),
})

/** A busy server says nothing about UDP, so it is asked again, at a spread of times, until the signal ends the attempt. */
async function fetchTicket(url: string, socket: string | undefined, signal: AbortSignal) {
  const headers = { 'content-type': 'application/json' }
  for (;;) {
    const answer = await fetch(url, { method: 'POST', headers, body: JSON.stringify({ socket }), signal })
    const wait = 1000 * Number(answer.headers.get('retry-after'))
    if (!wait) return ticketAnswer.parse(await answer.json())
    await new Promise((resolve) => setTimeout(resolve, wait * (1 + Math.random())))
  }
}

/** Fetches a ticket for an open socket, and presents it over WebTransport. The signal ends the attempt, or the socket. */
export async function openQuic(ticketUrl: string, socketId: string | undefined, signal: AbortSignal): Promise<Socket> {
  const { ticket, host, port, certificateHash } = await fetchTicket(ticketUrl, socketId, signal)
  signal.throwIfAborted()

  const url = `https://${host}:${port}`
  const socket = io(url, {
    transports: [webTransport(url, certificateHash)],
    // Not in the address, which a browser prints on its console when a session fails.
    auth: { ticket },
    reconnection: false,
    forceNew: true,
    timeout: 30_000,
  })
  return new Promise((resolve, reject) => {
    socket.on('connect', () => resolve(socket))
    socket.on('connect_error', reject).on('disconnect', reject)
    signal.addEventListener('abort', () => {
      socket.off().offAny().disconnect()
      socket.io.engine.transport.close()
      reject(signal.reason)
    })
  })
}
