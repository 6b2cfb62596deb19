import type { QuicSession, QuicStream } from './native-server.ts'

/** Closing a session discards what it has not yet sent, such as a `bye`. */
const farewell = 2_000

/** A session as Engine.IO expects it: one stream, and a close that comes after what was written. */
export function engineSession(session: QuicSession) {
  const reading = new AbortController()
  const close = () => {
    if (reading.signal.aborted) return
    reading.abort()
    setTimeout(() => session.close(), farewell).unref()
  }
  const untilClosed = { signal: reading.signal, preventCancel: true }

  // Nobody would read any other stream, so the library would keep all that arrives on it.
  session.incomingUnidirectionalStreams.pipeTo(new WritableStream({ write: () => session.close() })).catch(close)
  let streams = 0
  const onlyOne = new TransformStream<QuicStream, QuicStream>(
    {
      transform({ readable, writable }, next) {
        if (++streams > 1) return session.close()
        next.enqueue({ readable: readable.pipeThrough(new TransformStream(), untilClosed), writable })
      },
    },
    undefined,
    { highWaterMark: 1 },
  )

  return {
    incomingBidirectionalStreams: session.incomingBidirectionalStreams.pipeThrough(onlyOne),
    closed: session.closed,
    close,
  }
}
