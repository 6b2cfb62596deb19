import { randomBytes } from 'node:crypto'
import { StaffClient } from '@seatkeeper/api/headless'
import { TestServer } from '@seatkeeper/testkit'
import closeWithGrace from 'close-with-grace'
import { Crowd } from './crowd.ts'
import { demoSettings } from './settings.ts'

const env = { PORT: process.env.PORT ?? '3000', LOG_LEVEL: 'warn' }
const server = await TestServer.launch({ settings: demoSettings, env, fresh: true }).catch((error: Error) => {
  console.error(error.message)
  process.exit(1)
})
const crowd = new Crowd(server)
closeWithGrace({ delay: 20_000 }, async ({ err }) => {
  if (err) console.error(err)
  await crowd.leave()
  await server.close()
})

const login = { name: 'demo', password: randomBytes(6).toString('hex') }
await StaffClient.join(server.url, await server.adminLink(), login)
await crowd.gather()

console.log(`
The demo is running, with ${crowd.size} simulated players. The first abandons come within a minute.

  Console   ${server.url}/admin
  Name      ${login.name}
  Password  ${login.password}

  Play      ${server.url}

Ctrl+C stops it, and removes its data from ${server.env.DATA_DIR}`)
