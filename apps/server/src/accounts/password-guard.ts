import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import { nameKey } from '@seatkeeper/protocol/accounts'
import type { Context } from '../context.ts'
import { type Allowance, sharedAllowance } from '../http/allowance.ts'

/** Checks passwords, and limits wrong guesses. A name's limit is for each address, so nobody afar can lock its owner out. */
export class PasswordGuard<Owner> {
  private readonly byName: Allowance
  private readonly byAddress: Allowance

  constructor(
    private readonly accounts: { withPassword(name: string, password: string): Promise<Owner | Refusal> },
    context: Context,
    whose: 'player' | 'staff',
  ) {
    const { limits } = context.settings
    this.byName = sharedAllowance(context, `${whose}-passwords-by-name`, limits.wrongPasswordsPerName)
    this.byAddress = sharedAllowance(context, `${whose}-passwords-by-address`, limits.wrongPasswordsPerAddress)
  }

  async check(address: string, name: string, password: string): Promise<Owner | Refusal> {
    const nameAtAddress = `${address} ${nameKey(name)}`
    // Taken first and given back after, so that guesses sent all at once are counted too.
    if (!(await this.byName.take(nameAtAddress)) || !(await this.byAddress.take(address))) return refuse('rate_limited')
    const account = await this.accounts.withPassword(name, password)
    if (!isRefusal(account)) await Promise.all([this.byName.giveBack(nameAtAddress), this.byAddress.giveBack(address)])
    return account
  }
}
