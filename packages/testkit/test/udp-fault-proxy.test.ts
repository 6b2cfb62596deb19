import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { UdpFaultProxy } from '../src/index.ts'

const eventually = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 5 })

async function echoThroughProxy(random?: () => number) {
  const [server, client] = [createSocket('udp4'), createSocket('udp4')]
  const sources = []
  const echoes = []
  server.on('message', (packet, from) => {
    sources.push(`${from.address}:${from.port}`)
    server.send(packet, from.port, from.address)
  })
  client.on('message', (packet) => echoes.push(String(packet)))
  await once(server.bind(0, '127.0.0.1'), 'listening')
  await once(client.bind(0, '127.0.0.1'), 'listening')
  const proxy = await UdpFaultProxy.start(server.address().port, random)
  onTestFinished(async () => {
    await proxy.close()
    for (const socket of [server, client]) socket.close()
  })
  const send = (text) => client.send(text, proxy.port, '127.0.0.1')
  const echo = (text) => {
    send(text)
    return eventually(() => echoes.includes(text))
  }
  return { proxy, send, echo, sources, echoes }
}

test('a black hole in one direction loses what goes that way, for good', async () => {
  const { proxy, send, echo, sources, echoes } = await echoThroughProxy()
  proxy.blackHole('down')
  send('lost')
  await eventually(() => proxy.lost.down === 1)
  proxy.heal()
  await echo('passed')
  expect(sources).toHaveLength(2)
  expect(echoes).toEqual(['passed'])
})

test('a packet is lost when its draw is under the share', async () => {
  const { proxy, send, echo, echoes } = await echoThroughProxy(() => 0.3)
  proxy.lose(0.4)
  send('lost')
  await eventually(() => proxy.lost.up === 1)
  proxy.lose(0.2)
  await echo('passed')
  expect(echoes).toEqual(['passed'])
})

test('each direction is delayed, with its jitter', async () => {
  const { proxy, echo } = await echoThroughProxy(() => 0.5)
  proxy.delay(50, 100)
  const start = performance.now()
  await echo('slow')
  expect(performance.now() - start).toBeGreaterThan(190)
})

test('after a change of address the server sees another source, and the client notices nothing', async () => {
  const { proxy, echo, sources } = await echoThroughProxy()
  await echo('first')
  await echo('second')
  proxy.changeAddress()
  await echo('third')
  expect(sources[1]).toBe(sources[0])
  expect(sources[2]).not.toBe(sources[0])
})
