// Loaded into each server before its own code, so that all are measured alike. It is asked over a Unix socket.
import { subscribe } from 'node:diagnostics_channel'
import { writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { Session } from 'node:inspector/promises'
import { constants, performance, PerformanceObserver } from 'node:perf_hooks'
import { setTimeout as delay } from 'node:timers/promises'
import { queryObjects } from 'node:v8'
import { isMainThread } from 'node:worker_threads'

const sockets = new Set()
const spared = new WeakSet()
let bytesOfClosed = 0
let fullCollections = 0

function liveHeap() {
  globalThis.gc()
  // This kind, which Node 20 lacks, also gives back the room that the heap has taken and does not need.
  globalThis.gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}

const answers = {
  counters() {
    const { user, system } = process.cpuUsage()
    const bytes = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, bytesOfClosed)
    return { cpu: user + system, bytes, fullCollections, active: performance.eventLoopUtilization().active }
  },
  async memory() {
    const heap = liveHeap()
    // Pages are given back by another thread.
    await delay(200)
    return { heap, all: process.memoryUsage.rss() }
  },
  held() {
    const timer = setTimeout(() => {})
    clearTimeout(timer)
    const timers = queryObjects(timer.constructor, { format: 'count' })
    const handles = process.getActiveResourcesInfo().filter((kind) => kind !== 'Timeout').length
    return { memory: liveHeap(), timers, handles }
  },
  spare() {
    for (const socket of sockets) spared.add(socket)
    return true
  },
  cut() {
    for (const socket of sockets) if (!spared.has(socket)) socket.resetAndDestroy()
    return true
  },
  async profile(file) {
    const session = new Session()
    session.connect()
    await session.post('Profiler.enable')
    await session.post('Profiler.start')
    await delay(10_000)
    await writeFile(file, JSON.stringify((await session.post('Profiler.stop')).profile))
    return true
  },
}

// A command such as `backup` runs with the server's environment.
if (isMainThread && process.argv.length === 2) {
  subscribe('net.server.socket', ({ socket }) => {
    if (!socket.remotePort) return
    sockets.add(socket)
    socket.once('close', () => {
      sockets.delete(socket)
      bytesOfClosed += socket.bytesWritten
    })
  })
  new PerformanceObserver((list) => {
    fullCollections += list
      .getEntries()
      .filter(({ detail }) => detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR).length
  }).observe({ type: 'gc' })
  const server = createServer((request, response) => {
    const [, question, argument] = request.url.split('/').map(decodeURIComponent)
    void Promise.resolve(answers[question](argument)).then((answer) => response.end(JSON.stringify(answer)))
  })
  server.listen(process.env.PROBE_SOCKET).unref()
}
