import { buildAll } from './build-all.ts'
import { answerHelp } from './help.ts'

answerHelp('bench:console', 'Fills a database with a large club’s history, and times the console’s pages and exports.')
await buildAll()

await import('../apps/demo/src/benchmark/main.ts')
