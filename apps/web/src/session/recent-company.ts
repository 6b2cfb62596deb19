import { createSavedStore } from '@seatkeeper/react/ui'

const mostRemembered = 60

/** The accounts that this browser last sat with. It orders the online list, at no cost to the server. */
export const recentCompany = createSavedStore('seatkeeper.recent-company')

export function rememberCompany(accounts: string[]): void {
  const all = new Set([...accounts, ...recentCompany.get().split(' ')])
  recentCompany.set([...all].slice(0, mostRemembered).join(' '))
}
