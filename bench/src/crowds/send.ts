import { once } from 'node:events'
import { Agent, type IncomingMessage, request } from 'node:http'
import { json } from 'node:stream/consumers'

/** As a reverse proxy does: a connection for each request in flight, of which a few are kept. */
const agent = new Agent({ keepAlive: true, maxFreeSockets: 256 })

/** With thousands in flight, `fetch` costs this process more than the requests cost the server. */
export async function send(method: string, url: string, cookie: string, body?: object) {
  const headers = { cookie, ...(body && { 'content-type': 'application/json' }) }
  const sent = request(url, { method, headers, agent, timeout: 15_000 })
  sent.on('timeout', () => sent.destroy(new Error('No answer in time'))).end(JSON.stringify(body))
  const [response] = (await once(sent, 'response')) as [IncomingMessage]
  return { status: response.statusCode, headers: response.headers, answer: await json(response) }
}
