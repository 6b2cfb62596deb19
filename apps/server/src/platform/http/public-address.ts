import type { IncomingMessage, Server } from 'node:http'

/** The path of `PUBLIC_URL`, such as `/cards`. It is empty at the root. */
export const basePathOf = (publicUrl: string | undefined) =>
  publicUrl === undefined ? '' : new URL(publicUrl).pathname.replace(/\/+$/, '')

/**
 * One proxy takes the path off and another leaves it on, so both are answered. Call it last: it must come before
 * Socket.IO's listeners, which see a request before Fastify does.
 */
export function takeOffBasePath(server: Server, basePath: string): void {
  if (!basePath) return
  const takeOff = (request: IncomingMessage) => {
    const rest = request.url?.startsWith(basePath) ? request.url.slice(basePath.length) : undefined
    if (rest !== undefined && /^($|[/?])/.test(rest)) request.url = rest.startsWith('/') ? rest : `/${rest}`
  }
  server.prependListener('request', takeOff).prependListener('upgrade', takeOff)
}
