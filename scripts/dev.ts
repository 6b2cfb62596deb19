import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { context } from 'esbuild'
import { createServer } from 'vite'
import { answerHelp } from './help.ts'
import { root } from './run.ts'
import { runEachBuild } from './run-each-build.ts'
import { browserApps, prismaClient, serverBundle } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

answerHelp(
  'dev',
  'Runs the server and both apps from their source, and reloads each on save. PORT sets the server’s port.',
)

await buildWhenChanged(prismaClient)

// The page's own Host header goes through, so that the server's origin check holds.
const api = { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true, changeOrigin: false }
const firstPort = 5173
for (const [index, name] of browserApps.entries()) {
  const app = await createServer({
    root: join(root, 'apps', name),
    clearScreen: false,
    server: { port: firstPort + index, proxy: { '/api': api, '/socket.io': api } },
  })
  await app.listen()
  console.log(`${name}, reloading on save: ${app.resolvedUrls?.local[0]}`)
}

console.log('Open those. The server’s own address, below, has the apps as they were last built.')

// The watcher overwrites the bundle, so its stamp would no longer describe it.
await rm(join(root, 'dist/stamps/server'), { force: true })
const plugins = [runEachBuild(join(root, 'dist/server/main.js'))]
const bundler = await context({ ...serverBundle, logLevel: 'warning', plugins })
await bundler.watch()
