import { randomUUID } from 'node:crypto'
import { lookup } from 'node:dns/promises'
import { setTimeout as delay } from 'node:timers/promises'
import type { FastifyBaseLogger } from 'fastify'
import { type Certificate, type CertificateSource, certificateInFiles, pinOf } from './certificate.ts'
import { type NativeServer, type QuicSession, startNativeServer } from './native-server.ts'
import { selfMadeCertificate } from './self-made-certificate.ts'

const checkCertificateEvery = 5_000

export interface QuicListenerOptions {
  host: string
  /** UDP. */
  port: number
  /** Paths of PEM files, which are watched for a renewal. Without them, it makes its own certificate. */
  files?: { cert: string; key: string }
  log: Pick<FastifyBaseLogger, 'info' | 'warn'>
}

interface Listening {
  /** New with each start and each certificate. */
  id: string
  server: NativeServer
  certificate: Certificate
  pin: string | undefined
}

/** A UDP port that takes WebTransport sessions, under a certificate that is kept current. */
export class QuicListener {
  /** Nothing, between two certificates. */
  current: Listening | undefined
  onSession = (session: QuicSession): void => session.close()
  private readonly stopping = new AbortController()
  private renewing: Promise<void> | undefined

  private constructor(
    readonly ip: string,
    private readonly options: QuicListenerOptions,
  ) {}

  /** Rejects with the cause if the library cannot load, the port is taken or the certificate is of no use. */
  static async start(options: QuicListenerOptions): Promise<QuicListener> {
    const { host, files } = options
    const source = files ? certificateInFiles(files.cert, files.key) : selfMadeCertificate()
    const listener = new QuicListener((await lookup(host)).address, options)
    await listener.listen(await source())
    listener.renewing = listener.keepRenewing(source)
    return listener
  }

  async close(): Promise<void> {
    this.stopping.abort()
    await this.renewing
    await this.stopListening()
  }

  private async listen(certificate: Certificate): Promise<void> {
    const pin = pinOf(certificate)
    const server = await startNativeServer(this.ip, this.options.port, certificate)
    this.current = { id: randomUUID(), server, certificate, pin }
    void this.accept(server)
  }

  private async accept(server: NativeServer): Promise<void> {
    for await (const session of server.incomingSessions) this.onSession(session)
    // If it has ended by itself, the next check starts another.
    if (this.current?.server === server) this.current = undefined
  }

  private async stopListening(): Promise<void> {
    const server = this.current?.server
    this.current = undefined
    server?.close()
    await server?.closed.catch(() => {})
  }

  private async keepRenewing(source: CertificateSource): Promise<void> {
    const { signal } = this.stopping
    let lastFailure: string | undefined
    while (await delay(checkCertificateEvery, true, { signal, ref: false }).catch(() => false)) {
      try {
        await this.adopt(await source())
        lastFailure = undefined
      } catch (err) {
        if (String(err) !== lastFailure) this.options.log.warn({ err }, 'QUIC certificate not renewed')
        lastFailure = String(err)
      }
    }
  }

  /** The library cannot change its certificate while it listens, so its sessions end, and their pages reconnect. */
  private async adopt(certificate: Certificate): Promise<void> {
    if (certificate.cert === this.current?.certificate.cert) return
    // Tried on a spare port first, so that one which the library refuses leaves the old one serving.
    const trial = await startNativeServer('127.0.0.1', 0, certificate)
    trial.close()
    await this.stopListening()
    await this.listen(certificate)
    this.options.log.info('QUIC certificate renewed')
  }
}
