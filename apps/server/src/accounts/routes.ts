import { isRefusal, type Refusal, refusal, refuse } from '@seatkeeper/protocol'
import {
  accountDeletion,
  credentials,
  me,
  nameChange,
  passwordChange,
  registration,
} from '@seatkeeper/protocol/accounts'
import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import { hasPlace } from '../door/invitations.ts'
import type { Account } from '../generated/prisma/client.ts'
import { sharedAllowance } from '../http/allowance.ts'
import { type Api, openToAnyone } from '../http/api.ts'
import { callerGone } from '../http/caller-gone.ts'
import { orRefusal } from '../http/refusals.ts'
import { toMe } from './accounts.ts'
import { historyRoutes } from './history-routes.ts'
import { PasswordGuard } from './password-guard.ts'

const tags = ['accounts']
const answersMe = { tags, response: orRefusal(me) }
const answersNothing = { tags, response: { 204: z.undefined(), default: refusal } }

const answer = (result: Account | Refusal) => (isRefusal(result) ? result : toMe(result))

export function accountRoutes(api: Api, context: Context, { accounts, logins, entrance }: Core): void {
  const { settings, storage } = context
  const newAccounts = sharedAllowance(context, 'new-accounts', settings.limits.newAccountsPerAddress)
  const passwords = new PasswordGuard(accounts, context, 'player')
  const callerOf = (request: FastifyRequest) => logins.authenticate(request.headers.cookie)

  async function admitGuest(reply: FastifyReply): Promise<Account | Refusal> {
    await entrance.enter(callerGone(reply))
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
    await accounts.markSeen(caller.row)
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
      if (!settings.door.guests && !(await callerOf(request))?.registered) return refuse('guests_disabled')
      return answer(await visit(reply))
    },
  )

  api.get('/api/me', { schema: { ...answersMe, summary: 'The current account' } }, ({ caller }) => toMe(caller.row))

  api.patch(
    '/api/me',
    { schema: { ...answersMe, summary: 'Change the name', body: nameChange } },
    async ({ caller, body }) => answer(await accounts.rename(caller.account, body.name)),
  )

  api.post(
    '/api/register',
    { schema: { ...answersMe, summary: 'Register the current guest', body: registration }, config: openToAnyone },
    async (request, reply) => {
      const invitation = settings.door.registration === 'open' ? undefined : (request.body.invitation ?? '')
      if (invitation !== undefined && !(await hasPlace(storage.db, invitation))) return refuse('invite_required')
      const guest = await visit(reply)
      if (isRefusal(guest)) return guest
      if (guest.nameKey !== null) return refuse('conflict', 'already_registered')
      return answer(await accounts.register(guest.id, request.body, invitation))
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
        await logins.begin(account.id, reply)
        if (caller) await logins.end({ id: caller.login })
      }
      return toMe(account)
    },
  )

  api.post(
    '/api/logout',
    { schema: { ...answersNothing, summary: 'End this login' }, config: openToAnyone },
    async (request, reply) => {
      const caller = await callerOf(request)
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
      const refused = isRefusal(proof) ? proof : await accounts.erase(caller.account)
      if (refused) return refused
      await logins.end({ accountId: caller.account })
      logins.cookie.clear(reply)
      return reply.code(204).send()
    },
  )

  historyRoutes(api, storage.db)
}
