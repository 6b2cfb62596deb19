import {
  accountDeletion,
  credentials,
  me,
  meWithRecoveryCode,
  nameChange,
  passwordChange,
  registration,
} from '@seatkeeper/api/accounts'
import { isRefusal, type Refusal, refusal, refuse } from '@seatkeeper/protocol'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import type { Database } from '../../platform/database/storage.ts'
import type { Account } from '../../platform/generated/prisma/client.ts'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { callerGone } from '../../platform/http/caller-gone.ts'
import type { RateLimits } from '../../platform/http/rate-limiter.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { RequestQueue } from '../../platform/load/request-queue.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Browsers } from '../discipline/browsers.ts'
import type { Accounts } from './accounts.ts'
import { hasPlace } from './invitations.ts'
import { loginRoutes } from './login-routes.ts'
import type { Caller, Logins } from './logins.ts'
import { PasswordGuard } from './password-guard.ts'
import { makeRecoveryCode } from './recovery-codes.ts'
import { recoveryRoutes } from './recovery-routes.ts'

export interface AccountRouteDependencies {
  db: Database
  settings: Settings
  rateLimits: RateLimits
  accounts: Accounts
  door: { admits(caller: Caller): Promise<boolean> }
  logins: Logins
  browsers: Browsers
  requestQueue: RequestQueue
}

const tags = ['accounts']
const answersMe = { tags, response: orRefusal(me) }
const answersNothing = { tags, response: { 204: z.undefined(), default: refusal } }

export function accountRoutes(api: Api, deps: AccountRouteDependencies): void {
  const { db, settings, rateLimits, accounts, logins, browsers, requestQueue } = deps
  const answer = async (result: Account | Refusal) => (isRefusal(result) ? result : accounts.describe(result))
  const newAccounts = rateLimits.create('new-accounts', () => settings.limits.newAccountsPerAddress)
  const passwords = new PasswordGuard(accounts, rateLimits, settings.limits, 'player')
  const callerOf = (request: FastifyRequest) => logins.authenticate(request.headers.cookie)
  recoveryRoutes(api, deps, passwords)
  loginRoutes(api, db, logins)

  async function admitGuest(reply: FastifyReply): Promise<Account | Refusal> {
    await requestQueue.enter(callerGone(reply))
    if (!(await newAccounts.take(reply.request.ip))) return refuse('rate_limited')
    const guest = await accounts.createGuest()
    await logins.begin(guest.id, reply)
    return guest
  }

  /** The caller's account, which is a new guest's if they have none. */
  async function visit(reply: FastifyReply): Promise<Account | Refusal> {
    const caller = await callerOf(reply.request)
    if (!caller) return admitGuest(reply)
    logins.renew(caller, reply)
    await Promise.all([browsers.recognise(reply, caller.login), accounts.markSeen(caller.row)])
    return caller.row
  }

  api.post(
    '/api/session',
    {
      schema: { ...answersMe, summary: 'The current account, or a new guest' },
      // A page that was reloaded in mid-match asks this before it can return to its seat. Only a new guest waits.
      config: { ...openToAnyone, isPartOfPlay: true },
    },
    async (request, reply) => {
      if (!settings.door.guests) {
        const caller = await callerOf(request)
        if (!caller || !(await deps.door.admits(caller))) return refuse('guests_disabled')
      }
      return answer(await visit(reply))
    },
  )

  api.get('/api/me', { schema: { ...answersMe, summary: 'The current account' } }, ({ caller }) => answer(caller.row))

  api.patch(
    '/api/me',
    { schema: { ...answersMe, summary: 'Change the name', body: nameChange } },
    async ({ caller, body }) => answer(await accounts.rename(caller.row, body.name)),
  )

  api.post(
    '/api/register',
    {
      schema: {
        tags,
        summary: 'Register the current guest',
        body: registration,
        response: orRefusal(meWithRecoveryCode),
      },
      config: openToAnyone,
    },
    async (request, reply) => {
      const invitation = settings.door.registration === 'open' ? undefined : (request.body.invitation ?? '')
      if (invitation !== undefined && !(await hasPlace(db, invitation))) return refuse('invite_required')
      const guest = await visit(reply)
      if (isRefusal(guest)) return guest
      if (guest.nameKey !== null) return refuse('conflict', 'already_registered')
      const recoveryCode = makeRecoveryCode()
      const account = await accounts.register(guest.id, { ...request.body, recoveryCode }, invitation)
      return isRefusal(account) ? account : { ...(await accounts.describe(account)), recoveryCode }
    },
  )

  api.post(
    '/api/login',
    { schema: { ...answersMe, summary: 'Log in', body: credentials }, config: openToAnyone },
    async (request, reply) => {
      const account = await passwords.check(reply, request.body.name, request.body.password)
      if (isRefusal(account)) return account
      const caller = await callerOf(request)
      if (caller?.account !== account.id) {
        if (caller) await browsers.recogniseLeaving(reply, caller.login)
        await logins.begin(account.id, reply)
        if (caller) await logins.end({ id: caller.login })
      }
      return answer(account)
    },
  )

  api.post(
    '/api/logout',
    { schema: { ...answersNothing, summary: 'End this login' }, config: openToAnyone },
    async (request, reply) => {
      const caller = await callerOf(request)
      if (caller) await browsers.recogniseLeaving(reply, caller.login)
      if (caller) await logins.end({ id: caller.login })
      logins.cookie.clear(reply)
      return reply.code(204).send()
    },
  )

  api.post(
    '/api/password',
    { schema: { ...answersNothing, summary: 'Change the password, and end all other logins', body: passwordChange } },
    async (request, reply) => {
      const { caller } = request
      if (!caller.registered) return refuse('registered_only')
      const account = await passwords.check(reply, caller.name, request.body.current)
      if (isRefusal(account)) return account
      await accounts.setPassword(account.id, request.body.password)
      await logins.end({ accountId: account.id, id: { not: caller.login } })
      return reply.code(204).send()
    },
  )

  api.post(
    '/api/me/delete',
    { schema: { ...answersNothing, summary: 'Delete the account, for good', body: accountDeletion } },
    async (request, reply) => {
      const { caller } = request
      const proof = caller.registered && (await passwords.check(reply, caller.name, request.body.password))
      await browsers.recogniseLeaving(reply, caller.login)
      const refused = isRefusal(proof) ? proof : await accounts.erase(caller.account)
      if (refused) return refused
      await logins.end({ accountId: caller.account })
      logins.cookie.clear(reply)
      return reply.code(204).send()
    },
  )
}
