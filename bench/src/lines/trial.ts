// Runs in the server's namespace. Every IP packet to and from the browser's namespace passes through a fault proxy.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { findBrowser } from '@seatkeeper/e2e/browser'
import { TestServer, UdpFaultProxy } from '@seatkeeper/testkit'
import { execa } from 'execa'
import type { Diary, Line, LineResult } from './lines.ts'

const { line, phone, folder }: { line: Line; phone: string; folder: string } = JSON.parse(process.argv[2] ?? '')
const pagesEach = 4
const serverAddress = '10.77.0.1'
const relayPort = 7001

const onPhone = (...args: string[]) => execa('ip', ['-netns', phone, ...args])

/** `socat` turns each packet of a new interface into a datagram. It says so on standard error once the interface is there. */
async function tunnel(device: string, socket: string): Promise<void> {
  const socat = execa('socat', ['-d', '-d', `TUN${device},iff-no-pi`, socket])
  const ready = new Promise<void>((resolve) => {
    socat.stderr.on('data', (said) => /listening|transfer loop/.test(String(said)) && resolve())
  })
  await Promise.race([ready, socat])
}

const network = await UdpFaultProxy.start(relayPort)
await tunnel(`:${serverAddress}/24,tun-name=wan,iff-up`, `UDP4-LISTEN:${relayPort},bind=127.0.0.1`)
await tunnel(',tun-name=radio', `UDP4:127.0.0.1:${network.port}`)
await execa('ip', ['link', 'set', 'radio', 'netns', phone])
await onPhone('link', 'set', 'radio', 'up')
await onPhone('route', 'add', 'default', 'dev', 'radio')

let addresses = 1
async function takeNewAddress(): Promise<number> {
  await onPhone('address', 'add', `10.77.0.${++addresses}/32`, 'dev', 'radio')
  if (addresses > 2) await onPhone('address', 'delete', `10.77.0.${addresses - 1}/32`, 'dev', 'radio')
  return Date.now()
}
await takeNewAddress()

const server = await TestServer.launch({
  env: { HOST: serverAddress, QUIC_PORT: '4433' },
  settings: { standIn: { think: '20ms' }, lobby: { targetScore: 1 } },
})
const executablePath = join(folder, `${phone}.sh`)
await writeFile(executablePath, `#!/bin/sh\nexec ip netns exec ${phone} '${findBrowser()}' "$@"\n`, { mode: 0o755 })
// A name under localhost makes the page a secure context, which WebTransport needs.
const browser = await chromium.launch({
  executablePath,
  args: [`--host-resolver-rules=MAP club.localhost ${serverAddress}`],
})

async function openPage() {
  const page = await browser.newPage({ bypassCSP: true })
  await page.goto(`http://club.localhost:${server.port}/api/limits`)
  await page.addScriptTag({ path: join(folder, 'line-player.js') })
  return { page, account: await page.evaluate<string>('player.enter()') }
}

const result: LineResult = { line, websocket: [], webtransport: [] }
try {
  for (let round = 0; round < line.rounds; round++) {
    network.heal()
    const pages = await Promise.all(Array.from({ length: 2 * pagesEach }, openPage))
    network.delay((line.roundTrip - line.jitter) / 2, line.jitter)
    network.lose(line.loss)
    const changed = line.changesAddressAfter ? delay(line.changesAddressAfter).then(takeNewAddress) : undefined
    await Promise.all(
      pages.map(async ({ page, account }, index) => {
        const quic = index % 2 === 1
        const diary = await page.evaluate<Diary>(`player.play('${account}', ${quic}, ${line.lasts})`)
        result[quic ? 'webtransport' : 'websocket'].push({ ...diary, addressChangedAt: await changed })
      }),
    )
    await Promise.all(pages.map(({ page }) => page.close()))
  }
  await writeFile(join(folder, `${phone}.json`), JSON.stringify(result))
} finally {
  await Promise.all([browser.close(), server.close()])
}
process.exit()
