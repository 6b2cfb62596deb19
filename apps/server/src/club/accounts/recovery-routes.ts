import {
  meWithRecoveryCode,
  newRecoveryCode,
  passwordProof,
  recovery,
  recoveryCodeState,
} from '@seatkeeper/api/accounts'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import type { Account } from '../../platform/generated/prisma/client.ts'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import type { RateLimits } from '../../platform/http/rate-limiter.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Browsers } from '../discipline/browsers.ts'
import type { Accounts } from './accounts.ts'
import type { Logins } from './logins.ts'
import { PasswordGuard } from './password-guard.ts'
import { hashPassword } from './passwords.ts'
import { hashOfCode, makeRecoveryCode, storedCode } from './recovery-codes.ts'

interface RecoveryDependencies {
  db: Database
  settings: Settings
  rateLimits: RateLimits
  accounts: Accounts
  logins: Logins
  browsers: Browsers
}

const tags = ['accounts']
const wrongCode = refuse('wrong_password', 'wrong_code')

/** A player's way back from a lost password. */
export function recoveryRoutes(api: Api, deps: RecoveryDependencies, passwords: PasswordGuard<Account>): void {
  const { db, settings, rateLimits, accounts, logins, browsers } = deps

  async function withCode(name: string, code: string) {
    const account = await accounts.registeredAs(name)
    return account?.recoveryCodeHash === hashOfCode(code) ? account : wrongCode
  }
  // Counted apart from passwords, whose guesses are likely to be used up by the time that a code is needed.
  const codes = new PasswordGuard<Account>({ withPassword: withCode }, rateLimits, settings.limits, 'recovery')

  api.post(
    '/api/recover',
    {
      schema: {
        tags,
        summary: 'Spend the recovery code: set a new password, log in, end all other logins, and get a new code',
        body: recovery,
        response: orRefusal(meWithRecoveryCode),
      },
      config: openToAnyone,
    },
    async ({ body: { name, code, password }, headers }, reply) => {
      const found = await codes.check(reply, name, code)
      if (isRefusal(found)) return found
      const recoveryCode = makeRecoveryCode()
      const [account] = await db.account.updateManyAndReturn({
        where: { id: found.id, recoveryCodeHash: found.recoveryCodeHash },
        data: { passwordHash: await hashPassword(password), ...storedCode(recoveryCode) },
      })
      if (!account) return wrongCode
      const caller = await logins.authenticate(headers.cookie)
      if (caller) await browsers.recogniseLeaving(reply, caller.login)
      await logins.end({ accountId: account.id })
      await logins.begin(account.id, reply)
      if (caller) await logins.end({ id: caller.login })
      return { ...(await accounts.describe(account)), recoveryCode }
    },
  )

  api.get(
    '/api/me/recovery-code',
    { schema: { tags, summary: 'When the recovery code was made', response: orRefusal(recoveryCodeState) } },
    async ({ caller }) => ({ madeAt: caller.row.recoveryCodeMadeAt?.getTime() ?? null }),
  )

  api.post(
    '/api/me/recovery-code',
    {
      schema: {
        tags,
        summary: 'Make a recovery code, in place of any earlier one',
        body: passwordProof,
        response: orRefusal(newRecoveryCode),
      },
    },
    async ({ caller, body }, reply) => {
      if (!caller.registered) return refuse('registered_only')
      const account = await passwords.check(reply, caller.name, body.password)
      if (isRefusal(account)) return account
      const recoveryCode = makeRecoveryCode()
      await db.account.update({ where: { id: account.id }, data: storedCode(recoveryCode) })
      return { recoveryCode }
    },
  )
}
