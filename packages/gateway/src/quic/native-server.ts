import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { isIPv6 } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Certificate } from './certificate.ts'

export interface QuicStream {
  readable: ReadableStream<Uint8Array>
  writable: WritableStream<Uint8Array>
}

/** What is used of the library's session. Its own types are missing wherever it is not installed. */
export interface QuicSession {
  origin: string | null
  remoteAddress: string
  incomingBidirectionalStreams: ReadableStream<QuicStream>
  incomingUnidirectionalStreams: ReadableStream<unknown>
  closed: Promise<unknown>
  close(): void
}

export interface NativeServer {
  port: number
  incomingSessions: ReadableStream<QuicSession>
  closed: Promise<void>
  close(): void
}

async function loadLibrary() {
  try {
    return await import('rwebtransport')
  } catch (cause) {
    // npm leaves an optional package out on a Node that it does not support.
    const need = `rwebtransport is not installed. It needs Node 24 or 26, and this is Node ${process.versions.node}.`
    throw (cause as NodeJS.ErrnoException).code === 'ERR_MODULE_NOT_FOUND' ? new Error(need, { cause }) : cause
  }
}

/**
 * When a session ends in an error, such as a silent client's timeout, rwebtransport 0.2.2 rejects a promise that nobody
 * can handle, and that ends the process. So it is told that the session has closed.
 */
function closeOnSessionError(server: object): void {
  const internals = server as { onEvent(event: { type: string }): void }
  const onEvent = internals.onEvent.bind(server)
  const closed = { type: 'closed', code: 0, reason: new Uint8Array() }
  internals.onEvent = (event) => onEvent(event.type === 'error' ? { ...event, ...closed } : event)
}

/** Listens on a UDP port of this IP address. */
export async function startNativeServer(ip: string, port: number, certificate: Certificate): Promise<NativeServer> {
  const { WebTransportServer } = await loadLibrary()
  // The library reads only files, once, as it starts.
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-quic-'))
  try {
    const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')]
    await writeFile(cert, certificate.cert)
    await writeFile(key, certificate.key, { mode: 0o600 })
    const server = new WebTransportServer({ host: isIPv6(ip) ? `[${ip}]` : ip, port, cert, key })
    closeOnSessionError(server)
    await server.ready
    return server
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
