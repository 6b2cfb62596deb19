import type { Clock, Duration } from '@seatkeeper/protocol'

const pause: Duration = 5 * 60_000

/**
 * Remembers where QUIC has failed, so that a network which passes UDP only now and then costs one drop, and not one
 * after another. A server that starts again has a new listener: its death says nothing about the network.
 */
export class QuicPause {
  private readonly endsAt = new Map<string, number>()

  constructor(private readonly clock: Clock) {}

  begin(listener: string): void {
    this.endsAt.set(listener, this.clock.now() + pause)
  }

  left(listener: string): Duration {
    return Math.max(0, (this.endsAt.get(listener) ?? -Infinity) - this.clock.now())
  }
}
