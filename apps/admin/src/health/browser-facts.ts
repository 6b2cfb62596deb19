import { type BrowserFacts, healthApi } from '@seatkeeper/api/admin'
import { basePath, call } from '@seatkeeper/api/react'
import { isRefusal } from '@seatkeeper/protocol'
import { pathOf } from '../api/endpoints.ts'

const openWithin = 10_000

function tryWebSocket(): Promise<BrowserFacts['webSocket']> {
  const socket = new WebSocket(
    `${location.origin.replace(/^http/, 'ws')}${basePath}/socket.io/?EIO=4&transport=websocket`,
  )
  return new Promise<BrowserFacts['webSocket']>((resolve) => {
    socket.onmessage = () => resolve('opened')
    socket.onclose = () => resolve('failed')
    setTimeout(() => resolve('failed'), openWithin)
  }).finally(() => socket.close())
}

/** The least by which the clocks must differ, however slow the answer was. */
async function clockAhead(): Promise<number | undefined> {
  const before = Date.now()
  const answer = await call('GET', pathOf(healthApi.time), healthApi.time.answer)
  if (isRefusal(answer)) return undefined
  return Math.max(0, before - answer.now) + Math.min(0, Date.now() - answer.now)
}

export async function gatherBrowserFacts(): Promise<BrowserFacts> {
  const [webSocket, ahead] = await Promise.all([tryWebSocket(), clockAhead()])
  return { origin: location.origin, webSocket, clockAhead: ahead }
}
