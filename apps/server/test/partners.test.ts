import { tournamentsApi } from '@seatkeeper/api/admin'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { deal, leave, newcomers, patientSettings, playOut } from './matches.ts'
import { eventually } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'

const app = await sharedApp({
  settings: { ...patientSettings, table: { nextHand: '0s' }, tournaments: { break: '0s' } },
})
const game = app.server.games.chosen('dou-dizhu')
const ratingOf = async ({ visitor }) => (await visitor.get('/api/me')).body.ratings[game.id]
const ranked = (players) => deal(app, 'ranked', players, { options: { hands: 1 } }, game)

/** The first is far the stronger, and so loses rating by anything but a win. */
async function threePlayers() {
  const players = await newcomers(app, 3)
  await app.db.rating.create({ data: { accountId: players[0].account, game: game.id, rating: 2500 } })
  return players
}

test('in Dou Dizhu the highest score is placed first, and ratings move as in any game while all stay', async () => {
  const players = await newcomers(app, 3)
  const table = await ranked(players)
  await playOut(app, players, table)
  const rows = await app.db.participant.findMany({ where: { tableId: table }, orderBy: { seat: 'asc' } })
  const deltas = rows.map(
    ({ score }) => (Math.abs(score) > Math.min(...rows.map((row) => Math.abs(row.score))) ? 16 : 8) * Math.sign(score),
  )
  expect(await Promise.all(players.map(ratingOf))).toEqual(deltas.map((delta) => 1500 + delta))
})

test('a peasant whose partner leaves loses no rating', async () => {
  // The cards decide who wins, so matches are played until the favourite has lost one beside the leaver.
  for (let hasLost = false; !hasLost; ) {
    const [favourite, other, leaver] = await threePlayers()
    const table = await ranked([favourite, other, leaver])
    await leave(app, leaver, table)
    await playOut(app, [favourite, other], table)
    const [own, , left] = await app.db.participant.findMany({ where: { tableId: table }, orderBy: { seat: 'asc' } })
    hasLost = own.score < 0 && own.score === left.score
    expect([await ratingOf(favourite), await ratingOf(leaver)]).toEqual([2500, 1450])
    if (hasLost) expect(await ratingOf(other)).toBe(1532)
  }
})

test('an abandon in one game raises the next penalty’s level in another', async () => {
  const [leaver, ...others] = await newcomers(app, 5)
  await leave(app, leaver, await deal(app, 'casual', [leaver, ...others.slice(0, 2)]))
  const { penalty } = await leave(app, leaver, await ranked([leaver, ...others.slice(2)]))
  expect(penalty.level).toBe(1)
})

test('a Dou Dizhu tournament seats three at a table, and the highest score of each goes on', async () => {
  const admin = await newAdmin(app)
  const { id } = await admin.call(tournamentsApi.create, { name: '斗地主杯', game: game.id, reason })
  const entrants = await newcomers(app, 6)
  for (const { visitor } of entrants) await visitor.post(`/api/tournaments/${id}/entry`, { entered: true })
  await admin.call(tournamentsApi.start, { id, reason })
  const read = () => admin.call(tournamentsApi.read, { id })
  for (const round of [1, 2]) {
    const ofRound = async () => (await read()).heats.filter((heat) => heat.round === round)
    await eventually(async () => (await ofRound()).filter(({ table }) => table).length === 3 - round)
    for (const { table, players } of await ofRound()) {
      const seated = entrants.filter(({ account }) => players.some((player) => player.id === account))
      for (const entrant of seated) await entrant.restore()
      await playOut(app, seated, table)
    }
  }
  await eventually(async () => (await read()).status === 'finished')
  const { heats } = await read()
  expect(heats.map(({ players }) => players.map(({ outcome }) => outcome))).toEqual([
    ['advanced', 'eliminated', 'eliminated'],
    ['advanced', 'eliminated', 'eliminated'],
    ['won', 'eliminated'],
  ])
  for (const { players } of heats) expect(players[0].score).toBe(Math.max(...players.map(({ score }) => score)))
})
