import { existsSync } from 'node:fs'
import { extname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import fastifyStatic from '@fastify/static'
import { StartupError } from '@seatkeeper/store'
import type { FastifyPluginAsync } from 'fastify'

/** Serves a built page. A path that names no file is the page's own route. */
export function staticFiles(folder: string, dataDir: string): FastifyPluginAsync {
  const root = resolve(folder)
  const wayToData = relative(root, dataDir)
  if (wayToData.split(sep)[0] !== '..' && !isAbsolute(wayToData)) {
    throw new StartupError(
      `static: ${root} holds the data folder, so anyone could fetch its key. Serve another folder.`,
    )
  }
  if (!existsSync(join(root, 'index.html'))) {
    throw new StartupError(`static: there is no index.html in ${root}. Build the page first.`)
  }
  return async (app) => {
    await app.register(fastifyStatic, { root, dotfiles: 'ignore' })
    app.setNotFoundHandler(({ method, url }, reply) => {
      const isPage = method === 'GET' && extname(url.split('?')[0] ?? '') === ''
      return isPage ? reply.sendFile('index.html') : reply.code(404).send()
    })
  }
}
