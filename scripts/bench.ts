import { prismaClient, server } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

await buildWhenChanged(prismaClient)
await buildWhenChanged(server)
await import('../bench/src/main.ts')
