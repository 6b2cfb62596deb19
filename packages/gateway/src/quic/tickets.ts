import { randomBytes } from 'node:crypto'

/** A poor line needs six round trips of up to four seconds to present one. */
const lifetime = 30_000

interface Ticket<Holder> {
  holder: Holder
  /** Of the page that asked for it. A program that is no browser names none. */
  origin: string | undefined
  expiresAt: number
}

/** Each is good once, for a short time, and from one origin. A holder has one at a time. */
export class Tickets<Holder> {
  private readonly byToken = new Map<string, Ticket<Holder>>()
  private readonly tokens = new Map<Holder, string>()

  issue(holder: Holder, origin: string | undefined): string {
    this.revoke(holder)
    const token = randomBytes(24).toString('base64url')
    this.tokens.set(holder, token)
    this.byToken.set(token, { holder, origin, expiresAt: Date.now() + lifetime })
    return token
  }

  revoke(holder: Holder): void {
    this.byToken.delete(this.tokens.get(holder) ?? '')
    this.tokens.delete(holder)
  }

  /** Whether a page of this origin has one that it has not used. */
  isAwaited(origin: string | undefined): boolean {
    for (const ticket of this.byToken.values()) if (ticket.origin === origin) return true
    return false
  }

  redeem(token: string, origin: string | undefined): Holder | undefined {
    const ticket = this.byToken.get(token)
    if (!ticket) return undefined
    this.revoke(ticket.holder)
    return ticket.origin === origin && Date.now() < ticket.expiresAt ? ticket.holder : undefined
  }
}
