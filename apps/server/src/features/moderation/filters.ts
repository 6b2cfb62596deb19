import { cleanName, nameKey } from '@seatkeeper/api/accounts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'

const uuid = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/

/** Prisma hands `contains` to LIKE as it is. */
const literally = (text: string) => text.replace(/[\\%_]/g, '\\$&')

/** The id in what was typed, which may be a pasted link. */
export function idIn(typed: string): string | undefined {
  return uuid.exec(nameKey(typed))?.[0]
}

/** The accounts that a search means: by id, or by part of a name. */
export function accountsMatching(typed: string): Prisma.AccountWhereInput {
  const id = idIn(typed)
  if (id) return { id }
  const guestName = { contains: literally(cleanName(typed.normalize('NFKC'))), mode: 'insensitive' } as const
  return { OR: [{ nameKey: { contains: literally(nameKey(typed)) } }, { nameKey: null, name: guestName }] }
}

export const ofPlayer = (typed: string | undefined) => (typed ? { account: accountsMatching(typed) } : {})

export const between = ({ from, to }: { from?: Date; to?: Date }) => ({ gte: from, lt: to })

/** Includes the player that a row is about. */
export const withPlayer = { account: { select: { id: true, name: true } } } as const
