import { blockChoice, blockList, invitationsPath, relation, visibility } from '@seatkeeper/api/people'
import { id, type Refusal, refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Topics } from '../../club/notices/topics.ts'
import { findBlocks } from '../../club/people/blocks.ts'
import { hiddenAmong } from '../../club/people/hidden.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { isCoPlayer } from './co-players.ts'

export interface PrivacyDependencies {
  db: Database
  settings: Settings
  notifier: Notifier
  topics: Topics
}

const tags = ['people']
const params = z.object({ id })

/** Blocks, and the choice not to be shown. */
export function privacyRoutes(api: Api, { db, settings, notifier, topics }: PrivacyDependencies): void {
  const limit = settings.limits.blocksPerAccount

  function block(blockerId: string, blockedId: string): Promise<Refusal | undefined> {
    return db.$transaction(async (tx) => {
      // One at a time for an account, or several could pass the limit together.
      await tx.$executeRaw`SELECT FROM "Account" WHERE id = ${blockerId} FOR NO KEY UPDATE`
      if ((await tx.account.count({ where: { id: blockedId, deletedAt: null } })) === 0) return refuse('not_found')
      const others = await tx.block.count({ where: { blockerId, blockedId: { not: blockedId } } })
      if (others >= limit) return refuse('conflict', 'too_many_blocks')
      await tx.block.createMany({ data: { blockerId, blockedId, createdAt: new Date() }, skipDuplicates: true })
      return undefined
    })
  }

  api.get(
    '/api/me/blocks',
    { schema: { tags, summary: 'The players whom you have blocked', response: orRefusal(blockList) } },
    async ({ caller }) => ({ items: await findBlocks(db, caller.account), limit }),
  )

  api.put(
    '/api/me/blocks/:id',
    {
      schema: {
        tags,
        summary: 'Block or unblock a player',
        params,
        body: blockChoice,
        response: orRefusal(blockChoice),
      },
    },
    async ({ caller: { account }, params: { id: other }, body }) => {
      if (other === account) return refuse('forbidden')
      const refusal = body.blocked ? await block(account, other) : undefined
      if (refusal) return refusal
      if (!body.blocked) await db.block.deleteMany({ where: { blockerId: account, blockedId: other } })
      topics.changedSoon('lobby')
      notifier.notify(account, { type: 'account_changed' })
      // The other hears nothing, unless an invitation of theirs may have come or gone with it.
      const seat = await db.liveSeat.findUnique({ where: { accountId: account } })
      if (seat && (await db.tableInvitation.count({ where: { tableId: seat.tableId, inviteeId: other } })) > 0) {
        notifier.notify(other, { type: 'changed', path: invitationsPath })
      }
      return body
    },
  )

  api.get(
    '/api/me/relations/:id',
    {
      schema: {
        tags,
        summary: 'Whether you have blocked a player, or may invite them',
        params,
        response: orRefusal(relation),
      },
    },
    async ({ caller: { account }, params: { id: other } }) => ({
      blocked: (await db.block.count({ where: { blockerId: account, blockedId: other } })) > 0,
      isCoPlayer: await isCoPlayer(db, account, other),
    }),
  )

  api.get(
    '/api/me/visibility',
    { schema: { tags, summary: 'Whether you have chosen not to be shown', response: orRefusal(visibility) } },
    async ({ caller }) => ({ hidden: (await hiddenAmong(db, [caller.account])).size > 0 }),
  )

  api.put(
    '/api/me/visibility',
    { schema: { tags, summary: 'Choose whether to be shown', body: visibility, response: orRefusal(visibility) } },
    async ({ caller, body }) => {
      const where = { id: caller.account, hidden: !body.hidden }
      const { count } = await db.account.updateMany({ where, data: { hidden: body.hidden } })
      if (count > 0) topics.changed('lobby', 'tables')
      return body
    },
  )
}
