import { createHash } from 'node:crypto'
import { hostname } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { workerFile } from '../process/paths.ts'

/** Time enough to make sure that a name is free, which takes about a second. */
const claimWithin = 2_000
const withdrawWithin = 5_000

interface AnnouncementListeners {
  /** Called again if another server turns out to have the name. */
  onNamed(url: string): void
  onFailed(reason: string): void
}

export interface Announcement {
  /** Resolves once a listener has been called, or when that takes too long to wait for. */
  started: Promise<unknown>
  withdraw(): Promise<void>
}

// The same at every start, because a browser keeps a guest's login under the name.
const nameFor = (port: number) =>
  `seatkeeper-${createHash('sha256').update(`${hostname()}:${port}`).digest('hex').slice(0, 4)}`

/** Announces the server by mDNS. That runs in a thread, since ciao exits on some errors and replaces stack traces. */
export function announce(port: number, listeners: AnnouncementListeners): Announcement {
  let failure = 'the responder stopped'
  let isWithdrawn = false
  const worker = new Worker(workerFile('responder'), { workerData: { name: nameFor(port), port }, execArgv: [] })
    .on('message', (host: string) => listeners.onNamed(`http://${host}:${port}`))
    .on('error', (error) => (failure = error.message))
    .on('exit', () => {
      if (!isWithdrawn) listeners.onFailed(failure)
    })
  const named = new Promise((resolve) => worker.once('message', resolve))
  const exited = new Promise((resolve) => worker.once('exit', resolve))

  return {
    started: Promise.race([named, exited, sleep(claimWithin, undefined, { ref: false })]),
    async withdraw() {
      isWithdrawn = true
      worker.postMessage('withdraw')
      await Promise.race([exited, sleep(withdrawWithin, undefined, { ref: false })])
      await worker.terminate()
    },
  }
}
