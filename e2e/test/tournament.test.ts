import { tournamentsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { expect, onTestFinished } from 'vitest'
import { briskMatches, eventually, launch, openTournament, password, test } from './scenario.ts'

test('thirteen entrants finish through a no-show’s disqualification and a kill -9', { timeout: 150_000 }, async ({
  join,
}) => {
  const modes = { tournament: { decision: '1m', disconnection: '5s', total: '1m' } }
  const { server, close } = await launch({ ...briskMatches, modes, tournaments: { break: '200ms' } })
  onTestFinished(close)
  const staff = await StaffClient.join(server.url, await server.adminLink(), { name: 'Director', password })
  const { id, logins } = await openTournament(server, staff, 13)
  const standings = () => staff.call(tournamentsApi.read, { id })

  const [noShow, ...present] = logins
  const players = await Promise.all(present.map((login) => join(server, login)))
  await staff.call(tournamentsApi.start, { id, reason: 'A test' })

  const fatesOf = ({ heats }, account) =>
    heats.flatMap((heat) => heat.players.filter((p) => p.id === account).map((p) => p.outcome))
  for (const player of players) player.playOn(10)
  await eventually(async () => fatesOf(await standings(), noShow.me.id)[0] === 'disqualified')

  await eventually(async () => (await standings()).heats.some(({ round, state }) => round === 2 && state === 'playing'))
  await server.kill()
  await server.start()

  await eventually(async () => (await standings()).round === 3)
  const end = await eventually(async () => [await standings()].find(({ status }) => status === 'finished'))
  expect(end.heats.map(({ round, players }) => [round, players.length]).join(' ')).toBe('1,4 1,3 1,3 1,3 2,4 2,4 3,4')
  expect(fatesOf(end, end.winner.id)).toEqual(['advanced', 'advanced', 'won'])
  await server.stop()
  expect(await server.query('SELECT "accountId", deducted FROM "Penalty"')).toEqual([
    { accountId: noShow.me.id, deducted: 100 },
  ])
})
