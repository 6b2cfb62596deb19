import type { EndedEffect } from '@seatkeeper/table'
import type { Work } from '../storage/work.ts'
import { eloChanges } from './elo.ts'
import { aboveFloor, changeRating, holdRating } from './ledger.ts'

/** Rates those who stayed against each other, and returns their accounts. A lone stayer has nobody to be rated against. */
export async function rateResult(work: Work, tableId: string, effect: EndedEffect): Promise<string[]> {
  const { mode, ending, players, rules } = effect
  const stayers = players.filter(({ status }) => status === 'stayed')
  if (mode === 'casual' || ending.kind !== 'finished' || stayers.length < 2) return []

  const entrants = []
  // Always in the same order, so that two transactions never wait for each other.
  for (const { account, seat } of stayers.toSorted((a, b) => a.account.localeCompare(b.account))) {
    const place = ending.standings[seat]?.place ?? ending.standings.length
    entrants.push({ account, place, rating: await holdRating(work.tx, account) })
  }
  const changes = eloChanges(entrants, rules.rating.k)
  for (const [index, { account, rating }] of entrants.entries()) {
    const delta = aboveFloor(rating, changes[index] ?? 0, rules.rating.floor)
    await changeRating(work, { accountId: account, tableId, reason: 'match', delta })
  }
  return entrants.map(({ account }) => account)
}
