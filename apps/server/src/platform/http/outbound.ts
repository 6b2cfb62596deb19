import * as http from 'node:http'
import * as https from 'node:https'
import { useAgent } from 'request-filtering-agent'
import type { Settings } from '../settings/schema.ts'

export interface OutboundPost {
  url: string
  headers: http.OutgoingHttpHeaders
  body: Buffer | string
  signal?: AbortSignal
}

export interface OutboundAnswer {
  status: number
  headers: http.IncomingHttpHeaders
}

function post(
  { url, headers, body, signal }: OutboundPost,
  { allow, timeout }: Settings['outbound'],
  filter?: () => boolean,
): Promise<OutboundAnswer> {
  const { request } = url.startsWith('https:') ? https : http
  const agent = useAgent(url, { allowIPAddressList: allow, filter })
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: 'POST', headers, agent, signal: AbortSignal.timeout(timeout) }, (answer) => {
      resolve({ status: answer.statusCode ?? 0, headers: answer.headers })
      answer.destroy()
    })
    const cancel = () => sent.destroy(new Error('cancelled'))
    sent.on('error', reject).on('close', () => signal?.removeEventListener('abort', cancel))
    signal?.addEventListener('abort', cancel)
    if (signal?.aborted) cancel()
    else sent.end(body)
  })
}

/**
 * Posts to an address that someone else has named. The address that is really dialled must be public, or allowed by the
 * settings. No redirect is followed, and the answer's body is not read.
 */
export const postOutbound = (outbound: OutboundPost, settings: Settings['outbound']) => post(outbound, settings)

/** The agent's errors have no code. */
export const isPrivateAddressError = (error: unknown) =>
  error instanceof Error && /It is (private|meta) IP address/.test(error.message)

/** Asks the same judge, and dials nothing: the filter stops whatever the judge lets by. */
export const isPrivateAddress = (url: string, settings: Settings['outbound']): Promise<boolean> =>
  post({ url, headers: {}, body: '' }, settings, () => false).then(() => false, isPrivateAddressError)
