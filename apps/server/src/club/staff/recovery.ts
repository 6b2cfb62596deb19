import { createHmac, type KeyObject } from 'node:crypto'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { ConsoleSettings } from '../../platform/settings/sections.ts'
import { hashOf } from '../accounts/tokens.ts'

// Whoever holds the installation's key can make an admin. The link is signed instead of stored, because
// a running server holds the embedded database and a second process cannot open it.

function recoveryToken(key: KeyObject, issued: number, expires: number): string {
  const term = `${issued}.${expires}`
  return `${term}.${createHmac('sha256', key).update(`admin link ${term}`).digest('base64url')}`
}

/** The token is in the fragment, which browsers send to no proxy and no log. */
export function recoveryLink(key: KeyObject, address: string, settings: ConsoleSettings): string {
  const now = Date.now()
  return `${address}/admin/join#${recoveryToken(key, now, now + settings.link)}`
}

/** Using one link spends it, and all that were printed before. */
export async function isRecoveryToken(db: Transaction, key: KeyObject, token: string): Promise<boolean> {
  const [issued = 0, expires = 0] = token.split('.').map(Number)
  if (hashOf(token) !== hashOf(recoveryToken(key, issued, expires)) || expires <= Date.now()) return false
  return (await db.auditEntry.count({ where: { action: 'staff_recover', at: { gte: new Date(issued) } } })) === 0
}

export async function hasAdmin(db: Transaction): Promise<boolean> {
  return (await db.staff.count({ where: { role: 'admin', disabledAt: null } })) > 0
}
