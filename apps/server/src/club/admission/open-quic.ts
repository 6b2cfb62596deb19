import { QuicListener, type QuicOptions } from '@seatkeeper/gateway'
import { StartupError } from '@seatkeeper/store/startup-error'
import type { FastifyBaseLogger } from 'fastify'
import type { Environment } from '../../platform/settings/environment.ts'

/** Listens on `QUIC_PORT`, if that is set. */
export async function openQuic(environment: Environment, log: FastifyBaseLogger): Promise<QuicOptions | undefined> {
  const { QUIC_PORT: port, QUIC_HOST: host = environment.HOST, QUIC_CERT: cert, QUIC_KEY: key } = environment
  if (port === undefined) return undefined
  try {
    const listener = await QuicListener.start({ host, port, files: cert && key ? { cert, key } : undefined, log })
    log.info({ host, port }, 'listening for QUIC')
    return { listener, node: environment.NODE_ID, url: environment.QUIC_URL }
  } catch (error) {
    throw StartupError.from(`Cannot serve QUIC_PORT ${port}`, error)
  }
}
