import type { StaffMember } from '@seatkeeper/api/admin'
import type { Prisma } from '../../platform/generated/prisma/client.ts'

/** Who calls the console's API: a member by their login, or a script by a member's token. */
export interface StaffCaller extends StaffMember {
  hasSecondFactor: boolean
  token?: { name: string; scopes: string[] }
}

export const withSecondFactor = { secondFactor: { select: { confirmed: true } } } as const

export function toCaller(row: Prisma.StaffGetPayload<{ include: typeof withSecondFactor }>): StaffCaller {
  return { id: row.id, name: row.name, role: row.role, hasSecondFactor: row.secondFactor?.confirmed ?? false }
}
