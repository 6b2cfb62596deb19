import type { Host } from '@seatkeeper/host'
import { closing, refuse, servedPath } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { FastifyInstance } from 'fastify'
import { isOwnOrigin } from '../origin.ts'
import { type Identify, userOf, welcomeGuest } from './identity.ts'

export interface RouteDependencies {
  host: Host<GameTypes>
  identify: Identify | undefined
  publicUrl: string | undefined
}

const bodyLimit = 1_024

/** What a page asks over HTTP: who it is, and that it is being closed. */
export function addRoutes(app: FastifyInstance, { host, identify, publicUrl }: RouteDependencies): void {
  app.addHook('onRequest', async ({ headers }, reply) =>
    isOwnOrigin(headers, publicUrl) ? undefined : reply.code(403).send(refuse('forbidden', 'foreign_origin')),
  )

  app.post(`${servedPath}/session`, { bodyLimit }, async ({ headers, protocol }, reply) => {
    reply.header('cache-control', 'no-store')
    if (identify) return (await userOf(headers, identify)) ?? reply.code(401).send(refuse('unauthenticated'))
    const { user, cookie } = welcomeGuest(
      headers,
      protocol === 'https' || headers.origin?.startsWith('https:') === true,
    )
    return reply.header('set-cookie', cookie).send(user)
  })

  app.post(`${servedPath}/closing`, { bodyLimit }, async ({ headers, body }, reply) => {
    const user = await userOf(headers, identify)
    if (!user) return reply.code(401).send(refuse('unauthenticated'))
    const { data } = closing.safeParse(body)
    if (!data) return reply.code(400).send(refuse('malformed'))
    await host.submit(data.table, { type: 'closing', account: user.id, page: data.page })
    return reply.code(204).send()
  })
}
