import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { eventually } from './raw-socket.ts'

/** A receiver on loopback. It gives the answers in `script` in turn, and then 204. */
export async function startReceiver(script = []) {
  const received = []
  let connections = 0
  async function receive(request, response) {
    const body = await text(request)
    received.push({ at: Date.now(), headers: request.headers, body, json: JSON.parse(body) })
    const answer = script.shift() ?? [204]
    if (answer !== 'silence') response.writeHead(...answer).end()
  }
  const server = createServer((request, response) => void receive(request, response))
  server.on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return {
    url: `http://127.0.0.1:${server.address().port}/hooks/very-secret-token`,
    received,
    connections: () => connections,
    first: (type) => eventually(() => received.find(({ json }) => json.type === type)),
  }
}
