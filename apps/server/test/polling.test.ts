import { randomUUID } from 'node:crypto'
import { protocolVersion } from '@seatkeeper/protocol'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { eventually } from './raw-socket.ts'

const app = await sharedApp()

/** Long polling by hand, so that the test chooses each poll's address. */
async function openByPolling() {
  const visitor = app.visitor()
  await visitor.post('/api/session')
  const path = '/socket.io/?EIO=4&transport=polling'
  const { sid } = JSON.parse((await visitor.get(path)).body.slice(1))
  const post = (body) => fetch(`${app.url}${path}&sid=${sid}`, { method: 'POST', body })
  await post(`40${JSON.stringify({ protocol: protocolVersion, page: randomUUID(), connection: 0 })}`)
  return {
    poll: (query) => visitor.get(`${path}&sid=${sid}${query}`),
    beat: () => post('42["beat",{"sentAt":1,"hidden":false}]'),
  }
}

test('a poll that is sent twice closes its socket, since the first answer was lost', async () => {
  const { poll, beat } = await openByPolling()
  await poll('&t=a')
  await beat()
  expect((await poll('&t=b')).body).toContain('"beat"')
  await beat()
  expect((await poll('&t=b')).status).toBe(400)
  await eventually(async () => (await beat()).status === 400)
})

test('a client that does not stamp its polls keeps its socket', async () => {
  const { poll, beat } = await openByPolling()
  await poll('')
  await beat()
  expect((await poll('')).body).toContain('"beat"')
})
