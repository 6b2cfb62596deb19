import type { AwayLimits, Duration, Instant } from '@seatkeeper/protocol'
import type { LocalTime } from './timer.ts'

/**
 * Until when the seat is surely held. The server heard the last answered message no earlier than it was sent,
 * so counting from then never shows more time than the server will give.
 */
export class Countdown {
  private heard: { sentAt: LocalTime; instant: Instant } | undefined
  private hiddenSince: LocalTime = Infinity
  /** The server allows for the background until it may have learnt that the page is visible. */
  private backgroundUntil: LocalTime = 0

  /** For answers on a connection that holds the seat. */
  answered(sentAt: LocalTime, instant: Instant): void {
    if (this.heard && sentAt < this.heard.sentAt) return
    this.heard = { sentAt, instant }
    this.backgroundUntil = sentAt >= this.hiddenSince ? Infinity : sentAt
  }

  lastHeard(now: LocalTime): { ago: Duration; instant: Instant } | undefined {
    return this.heard && { ago: now - this.heard.sentAt, instant: this.heard.instant }
  }

  pageHidden(now: LocalTime): void {
    this.hiddenSince = Math.min(this.hiddenSince, now)
  }

  pageVisible(now: LocalTime): void {
    this.hiddenSince = Infinity
    this.backgroundUntil = Math.min(this.backgroundUntil, now)
  }

  endsAt(limitsAt: (instant: Instant) => AwayLimits | undefined): LocalTime | undefined {
    const limits = this.heard && limitsAt(this.heard.instant)
    if (!this.heard || !limits) return undefined
    const { sentAt } = this.heard
    const disconnectedFrom = Math.min(this.backgroundUntil, sentAt + limits.backgroundAllowance)
    // Autoplay may be spending the total even while the background is allowed for.
    return Math.min(disconnectedFrom + limits.disconnection, sentAt + limits.total)
  }
}
