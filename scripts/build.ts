import { browserApp, browserApps, prismaClient, server } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

await buildWhenChanged(prismaClient)
await Promise.all([server, ...browserApps.map(browserApp)].map(buildWhenChanged))
