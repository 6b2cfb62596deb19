import type { Database } from '../../platform/database/storage.ts'
import { hashOf, newToken } from '../accounts/tokens.ts'
import { type StaffCaller, toCaller, withSecondFactor } from './staff-caller.ts'

/** It lets a scanner recognise a leaked token, and tells ours from one that a proxy in front of the console adds. */
const prefix = 'seatkeeper_'
const usedEvery = 60_000

export const newApiToken = () => prefix + newToken()

export function apiTokenIn(authorization = ''): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1]
  return token?.startsWith(prefix) ? token : undefined
}

/** Read afresh for every request, as a login is: the owner's role is today's. */
export async function holderOf(db: Database, token: string): Promise<StaffCaller | null> {
  const now = new Date()
  const found = await db.apiToken.findUnique({
    where: { tokenHash: hashOf(token), expiresAt: { gt: now }, staff: { disabledAt: null } },
    include: { staff: { include: withSecondFactor } },
  })
  if (!found) return null
  const { id, name, scopes, lastUsedAt, staff } = found
  if (!lastUsedAt || +now - +lastUsedAt >= usedEvery) {
    await db.apiToken.updateMany({ where: { id }, data: { lastUsedAt: now } })
  }
  return { ...toCaller(staff), token: { name, scopes } }
}
