import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, test } from 'vitest'
import { reservePort } from '../src/reserve-port.ts'

test('a reserved port can be bound, is one that the system never hands out, and is marked for other processes', async () => {
  const port = await reservePort()
  expect(port).toBeLessThan(32_768)
  const listener = createServer().listen(port, '127.0.0.1')
  await once(listener, 'listening')
  listener.close()

  const rival = createSocket('udp4')
  await expect(once(rival.bind(port, '127.0.0.1'), 'listening')).rejects.toThrow('EADDRINUSE')
  rival.close()
})
