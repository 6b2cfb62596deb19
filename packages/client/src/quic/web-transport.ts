import { createPacketDecoderStream, createPacketEncoderStream, type Packet } from 'engine.io-parser'
import { WebTransport as EngineWebTransport } from 'socket.io-client'

/** Closing a session discards what it has not yet sent, such as a `goodbye`. */
const farewell = 500

interface Session {
  ready: Promise<void>
  closed: Promise<unknown>
  createBidirectionalStream(): Promise<{ readable: ReadableStream<Uint8Array>; writable: WritableStream<Uint8Array> }>
  close(): void
}

/** Missing in an older browser, and on a page that is not a secure context. */
const { WebTransport } = globalThis as { WebTransport?: new (url: string, options: object) => Session }

/** Socket.IO's own leaves rejections unhandled whenever a session fails, which on many networks is every time. */
export function webTransport(url: string, certificateHash: string | undefined): typeof EngineWebTransport {
  const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))
  const options = certificateHash
    ? { serverCertificateHashes: [{ algorithm: 'sha-256', value: bytesOf(certificateHash) }] }
    : {}

  return class extends EngineWebTransport {
    #session: Session | undefined
    #writer: WritableStreamDefaultWriter<Packet> | undefined

    override doOpen(): this {
      const ended = () => this.onClose()
      this.#carry().then(ended, ended)
      return this
    }

    override write(packets: Packet[]): void {
      this.writable = false
      for (const packet of packets) this.#writer?.write(packet).catch(() => this.onClose())
      queueMicrotask(() => {
        this.writable = true
        this.emitReserved('drain')
      })
    }

    override doClose(): void {
      // Chromium warns on the console of a session that is closed while it connects.
      const close = () => setTimeout(() => this.#session?.close(), farewell)
      this.#session?.ready.then(close, () => {})
    }

    async #carry(): Promise<void> {
      if (!WebTransport) return
      const session = new WebTransport(url, options)
      this.#session = session
      session.closed.catch(() => {})
      await session.ready
      if (this.readyState !== 'opening') return
      const { readable, writable } = await session.createBidirectionalStream()
      const encoder = createPacketEncoderStream()
      const writer = encoder.writable.getWriter()
      this.#writer = writer
      const sending = encoder.readable.pipeTo(writable)
      const decoder = createPacketDecoderStream(Number.MAX_SAFE_INTEGER, 'arraybuffer')
      const packets = new WritableStream<Packet>({ write: (packet) => this.onPacket(packet) })
      const receiving = readable.pipeThrough<Packet>(decoder).pipeTo(packets)
      this.onOpen()
      try {
        await Promise.all([writer.write({ type: 'open' }), Promise.race([sending, receiving])])
      } finally {
        this.doClose()
      }
    }
  }
}
