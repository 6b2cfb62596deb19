import type { EndedEffect } from '@seatkeeper/table'
import type { UnitOfWork } from '../../platform/database/unit-of-work.ts'
import { eloChanges } from './elo.ts'
import { aboveFloor, type Change, changeRatings, holdRatings } from './ledger.ts'

/** Rates those who stayed against each other, and returns their accounts. A lone stayer has nobody to be rated against. */
export async function rateResult(work: UnitOfWork, tableId: string, effect: EndedEffect): Promise<string[]> {
  const { mode, ending, players, rules, hasPartners } = effect
  const stayers = players.filter(({ status }) => status === 'stayed')
  if (mode === 'casual' || ending.kind !== 'finished' || stayers.length < 2) return []

  const accounts = stayers.map(({ account }) => account)
  const held = await holdRatings(work.tx, tableId, accounts, rules.rating.start)
  const entrants = held.map(({ account: id, rating }) => {
    const seat = stayers.find(({ account }) => account === id)?.seat ?? -1
    return { account: id, rating, place: ending.standings[seat]?.place ?? ending.standings.length }
  })
  // Partners change from hand to hand, so anyone who stayed may have had the stand-in on their side.
  const least = hasPartners && stayers.length < players.length ? 0 : -Infinity
  const deltas = eloChanges(entrants, rules.rating.k).map((delta) => Math.max(least, delta))
  const changes = entrants.map(({ account: accountId, rating }, index): Change => {
    return { accountId, tableId, reason: 'match', delta: aboveFloor(rating, deltas[index] ?? 0, rules.rating.floor) }
  })
  await changeRatings(work, ...changes)
  return entrants.map(({ account }) => account)
}
