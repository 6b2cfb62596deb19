import { buildAll } from './build-all.ts'

await buildAll()

await import('../bench/src/main.ts')
