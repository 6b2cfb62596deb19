import * as http from 'node:http'
import * as https from 'node:https'
import { useAgent } from 'request-filtering-agent'
import type { Settings } from '../settings/schema.ts'

export interface OutboundPost {
  url: string
  headers: http.OutgoingHttpHeaders
  body: Buffer | string
}

/**
 * Posts to an address that someone else has named, and gives the status. The address that is really dialled must be public,
 * or allowed by the settings. No redirect is followed, and the answer's body is not read.
 */
export function postOutbound({ url, headers, body }: OutboundPost, settings: Settings['outbound']): Promise<number> {
  const { request } = url.startsWith('https:') ? https : http
  const agent = useAgent(url, { allowIPAddressList: settings.allow })
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers, agent, signal: AbortSignal.timeout(settings.timeout) }, (answer) => {
      resolve(answer.statusCode ?? 0)
      answer.destroy()
    })
      .on('error', reject)
      .end(body)
  })
}
