import { buildAll } from './build-all.ts'
import { answerHelp } from './help.ts'

answerHelp(
  'demo',
  'Starts a throwaway club full of simulated players on bad lines, and prints the console’s login. PORT sets its port.',
)
await buildAll()

await import('../apps/demo/src/main.ts')
