import type { Refusal } from '@seatkeeper/protocol'
import { nameKey } from '@seatkeeper/protocol/accounts'
import AsyncLock from 'async-lock'
import type { FastifyReply } from 'fastify'
import type { Context } from '../context.ts'
import { type Allowance, sharedAllowance } from '../http/allowance.ts'
import { callerGone } from '../http/caller-gone.ts'

/** Checks passwords, and limits wrong guesses. A name's limit is for each address, so nobody afar can lock its owner out. */
export class PasswordGuard<Owner> {
  private readonly byName: Allowance
  private readonly byAddress: Allowance
  private readonly names = new AsyncLock({ maxPending: Infinity })

  constructor(
    private readonly accounts: {
      withPassword(name: string, password: string, callerGone: AbortSignal): Promise<Owner | Refusal>
    },
    context: Context,
    whose: 'player' | 'staff',
  ) {
    const { limits } = context.settings
    this.byName = sharedAllowance(context, `${whose}-passwords-by-name`, limits.wrongPasswordsPerName)
    this.byAddress = sharedAllowance(context, `${whose}-passwords-by-address`, limits.wrongPasswordsPerAddress)
  }

  check(reply: FastifyReply, name: string, password: string): Promise<Owner | Refusal> {
    const { ip } = reply.request
    const compare = () => this.accounts.withPassword(name, password, callerGone(reply))
    const key = `${ip} ${nameKey(name)}`
    // One at a time for a name, so that guesses past its limit cost no hash.
    return this.byAddress.guess(ip, () => this.names.acquire(key, () => this.byName.guess(key, compare)))
  }
}
