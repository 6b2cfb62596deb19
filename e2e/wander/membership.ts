import { expect } from '@playwright/test'
import { seasonsApi, seriesApi } from '@seatkeeper/api/admin'
import { logIn } from '@seatkeeper/api/headless'
import { type Player, password } from '../fixtures/player.ts'
import type { Club } from './club.ts'

export const tournamentName = 'Club night'

/**
 * Gives the club a season and a tournament, and these players a recovery code to keep, a second login to end, and a call
 * to check in. The tournament is an hour away, so it never starts.
 */
export async function makeMembers({ staff }: Club, url: string, players: Player[]): Promise<void> {
  const reason = 'A test'
  await staff.call(seasonsApi.create, { name: 'Century', firstDay: '2001-01-01', lastDay: '2100-12-31', reason })
  const time = new Date(Date.now() + 3_600_000).toISOString().slice(11, 16)
  const terms = { name: tournamentName, weekdays: [0, 1, 2, 3, 4, 5, 6], time, signUpDays: 1, reason }
  const { id } = await staff.call(seriesApi.create, terms)
  for (const player of players) {
    await player.register()
    await logIn(url, { name: player.name, password })
    for (const link of ['Tournaments', tournamentName]) await player.link(link).click()
    await player.button('Sign up').click()
    await expect(player.button('Withdraw')).toBeVisible()
    await player.link('Seatkeeper').click()
  }
  // Only now, since signing up during check-in checks a player in.
  await staff.call(seriesApi.change, { ...terms, id, checkInMinutes: 90 })
  for (const player of players) await expect(player.button('Check in')).toBeVisible()
}
