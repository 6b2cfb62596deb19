import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { test as base, expect } from 'vitest'
import { FaultProxy } from '../src/index.ts'

function watch(socket) {
  const end = { socket, heard: '', closed: false }
  socket.on('error', () => {})
  socket.on('data', (data) => (end.heard += data))
  socket.on('close', () => (end.closed = true))
  return end
}

const test = base.extend({
  line: async ({}, use) => {
    const listener = createServer().listen(0, '127.0.0.1')
    await once(listener, 'listening')
    const proxy = await FaultProxy.start(listener.address().port)
    const client = watch(connect(proxy.port, '127.0.0.1'))
    const server = watch((await once(listener, 'connection'))[0])
    server.socket.write('>')
    await once(client.socket, 'data')
    await use({ proxy, client, server })
    await proxy.close()
    listener.close()
  },
})

test('a black hole one way loses those bytes, passes the others, and ends in a reset', async ({ line }) => {
  const { proxy, client, server } = line
  proxy.blackHole('down')
  server.socket.write('lost')
  client.socket.write('kept')
  await expect.poll(() => server.heard).toBe('kept')
  proxy.heal()
  await expect.poll(() => client.closed && server.closed).toBe(true)
  expect(client.heard).toBe('>')
})

test('held bytes arrive after the heal', async ({ line: { proxy, client, server } }) => {
  proxy.hold('down')
  server.socket.write('late')
  client.socket.write('kept')
  await expect.poll(() => server.heard).toBe('kept')
  expect(client.heard).toBe('>')
  proxy.heal()
  await expect.poll(() => client.heard).toBe('>late')
})

test('a reset of one side leaves the other open', async ({ line: { proxy, client, server } }) => {
  proxy.reset('client')
  await expect.poll(() => client.closed).toBe(true)
  expect([server.closed, proxy.open]).toEqual([false, 1])
})

test('a delay with jitter keeps the order', async ({ line: { proxy, client, server } }) => {
  proxy.delay(50, 50)
  const start = performance.now()
  for (const letter of 'abcdef')
    await new Promise((written) => client.socket.write(letter, () => setImmediate(written)))
  await once(server.socket, 'data')
  expect(performance.now() - start).toBeGreaterThanOrEqual(50)
  await expect.poll(() => server.heard).toBe('abcdef')
})
