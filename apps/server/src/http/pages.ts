import { basename, dirname, extname } from 'node:path'
import compress from '@fastify/compress'
import fastifyStatic from '@fastify/static'
import { refuse } from '@seatkeeper/protocol'
import type { FastifyReply } from 'fastify'
import { builtApp } from '../paths.ts'
import type { Api } from './api.ts'

// Vite names each asset by its content.
function setHeaders(reply: FastifyReply, file: string): void {
  reply.header(
    'cache-control',
    basename(dirname(file)) === 'assets' ? 'public, max-age=31536000, immutable' : 'no-cache',
  )
}

/** Serves both built apps. A path that names no file is an app's own route, and gets its page. */
export async function servePages(api: Api): Promise<void> {
  await api.register(compress, { globalDecompression: false })
  const files = { setHeaders, preCompressed: true, cacheControl: false, suppressWarning: true }
  await api.register(fastifyStatic, { ...files, root: builtApp('web') })
  await api.register(fastifyStatic, { ...files, root: builtApp('admin'), prefix: '/admin/', decorateReply: false })

  api.setNotFoundHandler(async ({ method, url }, reply) => {
    const [path = ''] = url.split('?')
    const [, area] = path.split('/')
    const isPage = (method === 'GET' || method === 'HEAD') && area !== 'api' && extname(path) === ''
    return isPage ? reply.sendFile('index.html', builtApp(area === 'admin' ? 'admin' : 'web')) : refuse('not_found')
  })
}
