import helmet from '@fastify/helmet'
import { isOwnOrigin } from '@seatkeeper/gateway'
import { refuse } from '@seatkeeper/protocol'
import type { FastifyRequest } from 'fastify'
import type { Environment } from '../settings/environment.ts'
import type { Api } from './api.ts'

/** A proxy that is not trusted hides HTTPS from the server, but the page's origin still shows it. */
export function isOverHttps({ protocol, headers }: FastifyRequest, publicUrl: string | undefined): boolean {
  return protocol === 'https' || (headers.origin ?? publicUrl ?? '').startsWith('https:')
}

const explainEvery = 60_000
const readOnlyMethods = new Set(['GET', 'HEAD', 'OPTIONS'])

/** Where a page may open WebTransport. In a cluster, the node that serves it knows no other node's address. */
function quicSource({ QUIC_PORT, QUIC_URL, NODE_ID }: Environment): string | undefined {
  if (QUIC_PORT === undefined) return undefined
  if (NODE_ID !== undefined) return 'https:'
  return `https://*:${QUIC_URL === undefined ? QUIC_PORT : new URL(QUIC_URL).port || 443}`
}

export async function secure(api: Api, environment: Environment): Promise<void> {
  const publicUrl = environment.PUBLIC_URL
  const quic = quicSource(environment)
  await api.register(helmet, {
    // The defaults include upgrade-insecure-requests, which breaks plain HTTP over a LAN.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        ...(quic && { connectSrc: ["'self'", quic] }),
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Under the default, no-referrer, a beacon's origin is "null".
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: { includeSubDomains: false },
  })

  let explainedAt = -Infinity
  function explainOrigin({ headers: { origin, host }, log }: FastifyRequest): void {
    if (performance.now() - explainedAt < explainEvery) return
    explainedAt = performance.now()
    log.warn(
      { origin, host, publicUrl },
      'Refused a page whose origin is neither PUBLIC_URL nor the Host header. If that origin is this club behind a proxy, ' +
        'set PUBLIC_URL to it, or have the proxy pass Host on (nginx: proxy_set_header Host $http_host).',
    )
  }

  api.addHook('onRequest', async (request, reply) => {
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store')
    if (readOnlyMethods.has(request.method) || isOwnOrigin(request.headers, publicUrl)) return undefined
    explainOrigin(request)
    return reply.send(refuse('forbidden', 'foreign_origin'))
  })
}
