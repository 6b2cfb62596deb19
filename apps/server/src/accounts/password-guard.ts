import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import { nameKey } from '@seatkeeper/protocol/accounts'
import { Allowance } from '../http/allowance.ts'
import type { Settings } from '../settings/schema.ts'

/** Checks passwords, and limits wrong guesses. A name's limit is for each address, so nobody afar can lock its owner out. */
export class PasswordGuard<Owner> {
  private readonly byName: Allowance
  private readonly byAddress: Allowance

  constructor(
    private readonly accounts: { withPassword(name: string, password: string): Promise<Owner | Refusal> },
    limits: Settings['limits'],
  ) {
    this.byName = new Allowance(limits.wrongPasswordsPerName, limits.window)
    this.byAddress = new Allowance(limits.wrongPasswordsPerAddress, limits.window)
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
