import { constants, setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import { chooseMove, DEFAULT_SAMPLES } from '@seatkeeper/hearts/bots'
import type { Search } from './bots.ts'
import { quickRandom } from './random.ts'

// Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW)

parentPort?.on('message', ({ view, budget }: Search) => {
  const until = performance.now() + budget
  const keepThinking = (samples: number) => samples < DEFAULT_SAMPLES && performance.now() < until
  parentPort?.postMessage(chooseMove(view, 'advanced', quickRandom, keepThinking))
})
