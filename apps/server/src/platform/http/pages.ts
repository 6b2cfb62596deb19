import { readFile } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import compress from '@fastify/compress'
import fastifyStatic from '@fastify/static'
import { refuse } from '@seatkeeper/protocol'
import escapeHtml from 'escape-html'
import type { FastifyReply } from 'fastify'
import { builtApp } from '../process/paths.ts'
import { type Api, openToAnyone, registerOpenRoutes } from './api.ts'

// Vite names each asset by its content.
function setHeaders(reply: FastifyReply, file: string): void {
  reply.header(
    'cache-control',
    basename(dirname(file)) === 'assets' ? 'public, max-age=31536000, immutable' : 'no-cache',
  )
}

/** Serves both built apps. A path that names no file is an app's own route, and gets its page. */
export async function servePages(api: Api, basePath: string, clubName: () => string): Promise<void> {
  await api.register(compress, { globalDecompression: false })
  const allowedPath = (path: string) => extname(path) !== '' && extname(path) !== '.html'
  const files = { setHeaders, allowedPath, preCompressed: true, cacheControl: false, suppressWarning: true }
  await registerOpenRoutes(api, async (scope) => {
    await scope.register(fastifyStatic, { ...files, root: builtApp('web') })
    await scope.register(fastifyStatic, { ...files, root: builtApp('admin'), prefix: '/admin/', decorateReply: false })
  })

  api.get('/manifest.webmanifest', { config: openToAnyone, schema: { hide: true } }, async (_request, reply) => {
    const manifest: object = JSON.parse(await readFile(join(builtApp('web'), 'manifest.webmanifest'), 'utf8'))
    return reply
      .type('application/manifest+json')
      .header('cache-control', 'no-cache')
      .send({ ...manifest, name: clubName() })
  })

  api.setNotFoundHandler(async ({ method, url }, reply) => {
    const [path = ''] = url.split('?')
    const [, area] = path.split('/')
    if (/^(\/admin)?\/index\.html$/.test(path)) return reply.redirect(basePath + path.replace('index.html', ''))
    const isPage = (method === 'GET' || method === 'HEAD') && area !== 'api' && extname(path) === ''
    if (!isPage) return refuse('not_found')
    const page = await readFile(join(builtApp(area === 'admin' ? 'admin' : 'web'), 'index.html'), 'utf8')
    // Every address in an app is relative to this.
    const placed = page
      .replace('<base href="', () => `<base href="${basePath}`)
      .replace(/(?<=<title>)[^<]*/, () => escapeHtml(clubName()))
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(placed)
  })
}
