import { nameKey } from '@seatkeeper/api/accounts'
import type { Refusal } from '@seatkeeper/protocol'
import AsyncLock from 'async-lock'
import type { FastifyReply } from 'fastify'
import { callerGone } from '../../platform/http/caller-gone.ts'
import type { RateLimiter, RateLimits } from '../../platform/http/rate-limiter.ts'
import type { Settings } from '../../platform/settings/schema.ts'

/** Checks passwords, and limits wrong guesses. A name's limit is for each address, so nobody afar can lock its owner out. */
export class PasswordGuard<Owner> {
  private readonly byName: RateLimiter
  private readonly byAddress: RateLimiter
  private readonly names = new AsyncLock({ maxPending: Infinity })

  constructor(
    private readonly accounts: {
      withPassword(name: string, password: string, callerGone: AbortSignal): Promise<Owner | Refusal>
    },
    rateLimits: RateLimits,
    limits: Settings['limits'],
    whose: 'player' | 'staff' | 'recovery',
  ) {
    this.byName = rateLimits.create(`${whose}-passwords-by-name`, limits.wrongPasswordsPerName)
    this.byAddress = rateLimits.create(`${whose}-passwords-by-address`, limits.wrongPasswordsPerAddress)
  }

  check(reply: FastifyReply, name: string, password: string): Promise<Owner | Refusal> {
    const { ip } = reply.request
    const compare = () => this.accounts.withPassword(name, password, callerGone(reply))
    const key = `${ip} ${nameKey(name)}`
    // One at a time for a name, so that guesses past its limit cost no hash.
    return this.byAddress.guess(ip, () => this.names.acquire(key, () => this.byName.guess(key, compare)))
  }
}
