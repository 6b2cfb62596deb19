import type { AppealOutcome } from '@seatkeeper/api/discipline'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { Appeal } from '../../platform/generated/prisma/client.ts'
import { type Notifications, tellOfChange } from './notifications.ts'
import { holdPenalty, type Penalties } from './penalties.ts'

interface Handler {
  id: string
  name: string
}

/** An appeal has its penalty's id. */
export class Appeals {
  constructor(
    private readonly penalties: Penalties,
    private readonly notifications: Notifications,
  ) {}

  async file(work: UnitOfWork, accountId: string, id: string, text: string): Promise<Appeal | Refusal> {
    const { tx, at } = work
    const penalty = await holdPenalty(tx, id)
    if (penalty?.accountId !== accountId) return refuse('not_found')
    if (await tx.appeal.findUnique({ where: { id } })) return refuse('already_appealed')
    if (penalty.pardonedAt) return refuse('conflict', 'already_pardoned')
    tellOfChange(this.notifications, work, accountId)
    return tx.appeal.create({ data: { id, accountId, text, createdAt: new Date(at) } })
  }

  /** Says who is handling an open appeal, or with null that nobody is. */
  async claim(work: UnitOfWork, id: string, handler: Handler | null): Promise<Appeal | Refusal> {
    const refusal = await this.unlessOpen(work, id)
    const data = { handlerId: handler?.id ?? null, handlerName: handler?.name ?? null }
    return refusal ?? work.tx.appeal.update({ where: { id }, data })
  }

  async decide(
    work: UnitOfWork,
    id: string,
    { outcome, reply, handler }: { outcome: AppealOutcome; reply: string; handler: Handler },
  ): Promise<Appeal | Refusal> {
    const { tx, at } = work
    const refusal = await this.unlessOpen(work, id)
    if (refusal) return refusal
    const appeal = await tx.appeal.update({
      where: { id },
      data: { outcome, reply, handlerId: handler.id, handlerName: handler.name, decidedAt: new Date(at) },
    })
    if (outcome === 'pardoned') {
      await this.penalties.pardon(work, id, { by: handler.name, reason: reply })
    } else {
      // The notice comes back, to show the reply.
      await tx.abandon.updateMany({ where: { id }, data: { seenAt: null } })
      tellOfChange(this.notifications, work, appeal.accountId)
    }
    return appeal
  }

  private async unlessOpen({ tx }: UnitOfWork, id: string): Promise<Refusal | undefined> {
    await holdPenalty(tx, id)
    const appeal = await tx.appeal.findUnique({ where: { id } })
    if (!appeal) return refuse('not_found')
    return appeal.outcome ? refuse('conflict', 'already_decided') : undefined
  }
}
