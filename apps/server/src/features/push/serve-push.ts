import { pushState, pushSubscription } from '@seatkeeper/api/push'
import { refusal, wallClock } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Activity } from '../../club/tables/activity.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import { AlertTimers, seatAlerts } from './seat-alerts.ts'
import { PushSender, type SenderDependencies } from './sender.ts'

const tags = ['notifications']
const answersNothing = { tags, response: { 204: z.undefined(), default: refusal } }

export function servePush(api: Api, deps: SenderDependencies & { activity: Activity }): PushSender {
  const { db, activity } = deps
  const sender = new PushSender(deps)
  const timers = new AlertTimers(wallClock, ({ account, alert, until }) => sender.send(account, alert, until))
  activity.on('step', ({ state: { board } }) => timers.follow(board.id, seatAlerts(board)))
  activity.on('gone', ({ table }) => timers.follow(table, []))
  api.addHook('onClose', async () => {
    timers.stop()
    sender.stop()
  })

  api.get(
    '/api/push',
    {
      schema: {
        tags,
        summary: 'The key to subscribe with, and this login’s subscription',
        response: orRefusal(pushState),
      },
    },
    async ({ caller }) => ({
      key: sender.keys.publicKey,
      subscription: await db.pushSubscription.findUnique({ where: { loginId: caller.login } }),
    }),
  )

  api.put(
    '/api/push',
    { schema: { ...answersNothing, summary: 'Send notifications to this browser', body: pushSubscription } },
    async ({ caller: { login: loginId }, body: { endpoint, keys, language }, headers, host }, reply) => {
      const address = headers.origin?.replace(/^http:/, 'https:') ?? `https://${host}`
      const device = { endpoint, ...keys, language, sender: address }
      await db.pushSubscription.upsert({ where: { loginId }, create: { loginId, ...device }, update: device })
      return reply.code(204).send()
    },
  )

  api.delete(
    '/api/push',
    { schema: { ...answersNothing, summary: 'Send no more notifications to this browser' } },
    async ({ caller }, reply) => {
      await db.pushSubscription.deleteMany({ where: { loginId: caller.login } })
      return reply.code(204).send()
    },
  )
  return sender
}
