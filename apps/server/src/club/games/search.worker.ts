import { constants, setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import { quickRandom } from '../../platform/process/random.ts'
import type { Search } from './bots.ts'
import { GameCatalogue } from './catalogue.ts'
import { registry } from './registry.ts'

// Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW)

const games = new GameCatalogue(registry)

parentPort?.on('message', ({ game, view, budget }: Search) => {
  const until = performance.now() + budget
  parentPort?.postMessage(games.botsOf(game)?.choose(view, 'advanced', quickRandom, () => performance.now() < until))
})
