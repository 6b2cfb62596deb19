import { parentPort, workerData } from 'node:worker_threads'
import { PGLiteSocketServer } from '@electric-sql/pglite-socket'
import { openDurablePglite } from './durable-pglite.ts'

const { folder, socket }: { folder: string; socket: string } = workerData

const db = await openDurablePglite(folder)
// The pool holds one connection. The spare place lets it connect again before the old one is seen to close.
const server = new PGLiteSocketServer({ db, path: socket, maxConnections: 2 })
await server.start()
parentPort?.postMessage('ready')

await new Promise((resolve) => parentPort?.once('message', resolve))
await server.stop()
await db.close()
process.exit()
