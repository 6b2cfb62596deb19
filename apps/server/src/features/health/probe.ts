import { randomBytes } from 'node:crypto'
import * as http from 'node:http'
import * as https from 'node:https'
import type { FastifyRequest } from 'fastify'
import * as z from 'zod'

// The server calls its own public address, to see a request as a player's arrives.

export const probePath = '/healthz/probe'

/** A request, as the server saw it. */
export const arrival = z.object({
  peer: z.string(),
  peerPort: z.number(),
  /** What limits are counted under. */
  address: z.string(),
  host: z.string(),
  isForwarded: z.boolean(),
  isBelieved: z.boolean(),
  /** The last address in `X-Forwarded-For`. */
  lastHop: z.string().optional(),
})
export type Arrival = z.infer<typeof arrival>

export const arrivalOf = ({ socket, ip, ips = [], headers }: FastifyRequest): Arrival => ({
  peer: (socket.remoteAddress ?? '').replace(/^::ffff:/, ''),
  peerPort: socket.remotePort ?? 0,
  address: ip,
  host: headers.host ?? '',
  isForwarded: headers['x-forwarded-for'] !== undefined,
  isBelieved: ips.length > 1,
  lastHop: headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim(),
})

export interface Answer {
  status: number
  json: unknown
  ownPort: number | undefined
}

const mostRead = 64_000

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Not `fetch`, which can ask for no upgrade and does not tell its own port. No redirect is followed. */
export function ask(
  url: string,
  headers: http.OutgoingHttpHeaders,
  within = 5_000,
): Promise<Answer | { reason: string }> {
  const { get } = url.startsWith('https:') ? https : http
  const signal = AbortSignal.timeout(within)
  return new Promise((resolve) => {
    const fail = ({ code, message }: NodeJS.ErrnoException) =>
      resolve({ reason: signal.aborted ? 'ETIMEDOUT' : (code ?? message) })
    get(url, { headers, signal, agent: false }, (answer) => {
      const ownPort = answer.socket.localPort
      let text = ''
      answer.setEncoding('utf8').on('data', (more: string) => {
        text += more
        if (text.length > mostRead) answer.destroy()
      })
      answer
        .on('error', fail)
        .on('close', () => resolve({ status: answer.statusCode ?? 0, json: parse(text), ownPort }))
    })
      .on('upgrade', ({ statusCode = 0 }, socket) => {
        socket.destroy()
        resolve({ status: statusCode, json: undefined, ownPort: undefined })
      })
      .on('error', fail)
  })
}

export async function passesWebSocket(url: string): Promise<boolean> {
  const answer = await ask(`${url}/socket.io/?EIO=4&transport=websocket`, {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': randomBytes(16).toString('base64'),
  })
  return 'status' in answer && answer.status === 101
}
