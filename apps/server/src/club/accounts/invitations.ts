import type { Transaction } from '../../platform/database/unit-of-work.ts'
import { hashOf } from './tokens.ts'

function withPlaceLeft(tx: Transaction, code: string) {
  return { codeHash: hashOf(code), expiresAt: { gt: new Date() }, used: { lt: tx.invitation.fields.places } }
}

export async function hasPlace(tx: Transaction, code: string): Promise<boolean> {
  return (await tx.invitation.count({ where: withPlaceLeft(tx, code) })) > 0
}

/** One statement, so two people cannot both take the last place. */
export async function takePlace(tx: Transaction, code: string): Promise<boolean> {
  const taken = await tx.invitation.updateMany({ where: withPlaceLeft(tx, code), data: { used: { increment: 1 } } })
  return taken.count > 0
}
