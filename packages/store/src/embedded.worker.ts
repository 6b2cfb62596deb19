import { subscribe } from 'node:diagnostics_channel'
import type { Socket } from 'node:net'
import { parentPort, workerData } from 'node:worker_threads'
import { PGLiteSocketServer } from '@electric-sql/pglite-socket'
import { openDurablePglite } from './durable-pglite.ts'

export type Report = { type: 'ready' } | { type: 'disk'; isFull: boolean } | { type: 'failed'; reason: string }

const { folder, socket }: { folder: string; socket: string } = workerData
const report = (message: Report) => parentPort?.postMessage(message)

const db = await openDurablePglite(folder, {
  full: (isFull) => report({ type: 'disk', isFull }),
  failed(reason) {
    report({ type: 'failed', reason })
    process.exit(1)
  },
})
// The server answers a query in four writes, in the turn after it arrives. Each would wake the main thread.
subscribe('net.server.socket', (message) => {
  const { socket: client } = message as { socket: Socket }
  client.on('data', () => {
    client.cork()
    setImmediate(() => setImmediate(() => client.uncork()))
  })
})
// The pool holds one connection. The spare place lets it connect again before the old one is seen to close.
const server = new PGLiteSocketServer({ db, path: socket, maxConnections: 2 })
await server.start()
report({ type: 'ready' })

await new Promise((resolve) => parentPort?.once('message', resolve))
await server.stop()
await db.close()
process.exit()
