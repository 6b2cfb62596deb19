import { mostSavedReplies, savedRepliesApi } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import type { Database } from '../../platform/database/storage.ts'

export function savedReplyRoutes(admin: AdminApi, db: Database): void {
  admin.serve(savedRepliesApi.list, () => db.savedReply.findMany({ orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] }))

  admin.serve(savedRepliesApi.save, ({ id, text, reason }, staff) =>
    audited(db, staff, async ({ tx }) => {
      if (id === undefined) {
        if ((await tx.savedReply.count()) >= mostSavedReplies) return refuse('too_large', 'too_many_replies')
        await tx.savedReply.create({ data: { text } })
      } else if ((await tx.savedReply.updateMany({ where: { id }, data: { text } })).count === 0) {
        return refuse('not_found')
      }
      return { action: 'reply_save', reason, detail: { text }, answer: {} }
    }),
  )

  admin.serve(savedRepliesApi.remove, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx }) => {
      const reply = await tx.savedReply.findUnique({ where: { id } })
      if (!reply) return refuse('not_found')
      await tx.savedReply.deleteMany({ where: { id } })
      return { action: 'reply_delete', reason, detail: { text: reply.text }, answer: {} }
    }),
  )
}
