import type { Clock, Duration, Transport } from '@seatkeeper/protocol'
import type { Dial, DialTarget, Socket, SocketEvents } from './seams.ts'

/** `reached` comes before `opened`: the transport's own handshake is done. Closing must free the connection. */
export type DialOver = (transport: Transport, target: DialTarget, events: SocketEvents & { reached(): void }) => Socket

/**
 * A browser opens one WebSocket to a host at a time, so one that hangs holds up all later ones. It must live through
 * two retries all the same, since after many failures Chromium delays each by up to 5 s before it joins that queue.
 */
const longestWebSocketHandshake: Duration = 4_000

/**
 * A browser's dial. Neither transport always gets out of a tunnel: a network may block WebSocket, and over HTTP/2 every
 * poll shares the one connection that has died. So once an attempt hangs, later ones try both, and keep the first.
 */
export function racingDial(dialOver: DialOver, clock: Clock): Dial {
  return (target, events) => {
    const legs = new Map<Transport, Socket>()
    let winner: Socket | undefined
    let hasPolled = false

    function start(transport: Transport): void {
      hasPolled ||= transport === 'polling'
      const leg = dialOver(transport, target, {
        ...events,
        reached() {
          winner = leg
          legs.delete(transport)
          closeLegs()
        },
        closed: () => (winner ? events.closed() : giveUp(transport)),
      })
      legs.set(transport, leg)
    }

    function giveUp(transport: Transport): void {
      if (transport === 'websocket') cancelWait()
      legs.get(transport)?.close()
      legs.delete(transport)
      if (!hasPolled) start('polling')
      if (legs.size === 0) events.closed()
    }

    function closeLegs(): void {
      cancelWait()
      for (const leg of legs.values()) leg.close()
      legs.clear()
    }

    const cancelWait = clock.after(longestWebSocketHandshake, () => giveUp('websocket'))
    start('websocket')
    if (target.crowded) start('polling')
    return {
      send: (message) => winner?.send(message),
      transport: () => winner?.transport?.(),
      close() {
        closeLegs()
        winner?.close()
      },
    }
  }
}
