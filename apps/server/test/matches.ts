import { abandonPage, me } from '@seatkeeper/api/accounts'
import { standardSetup } from '../src/club/tables/setup.ts'
import { arrive, eventually } from './raw-socket.ts'

/** A bare socket sends no heartbeat, and a busy machine must not bring grace. */
export const patientSettings = {
  heartbeat: { timeout: '10m' },
  faults: { stall: '10m' },
  standIn: { think: '0s' },
  lobby: { targetScore: 1 },
}

export const newcomers = (app, count) => Promise.all(Array.from({ length: count }, () => arrive(app, 'registered')))

/** Deals the players in, in seat order, without the queue and so whatever bans they have. */
export async function deal(app, mode, players, changes = {}, game = app.server.games.first) {
  const { tables, settings } = app.server
  const { table } = await tables.create({
    setup: { ...standardSetup(game, settings, mode), ...changes },
    players: players.map(({ account }) => ({ account, name: account.slice(0, 8) })),
    startNow: true,
  })
  for (const player of players) await player.restore()
  return table
}

const freed = (app, { account }) =>
  eventually(async () => (await app.db.liveSeat.count({ where: { accountId: account } })) === 0)

/** "Leave match". Resolves with the record that the player is shown. */
export async function leave(app, player, table) {
  player.command(table, 0, { type: 'leave_match' })
  await freed(app, player)
  return (await abandonsOf(player)).find((abandon) => abandon.table === table)
}

/** Hands the seats to the stand-in, and resolves once the result is rated. */
export async function playOut(app, players, table) {
  for (const player of players) player.command(table, 0, { type: 'autoplay', on: true })
  for (const player of players) await freed(app, player)
}

export const abandonsOf = async ({ visitor }) => (await visitor.read('/api/me/abandons', abandonPage)).items
export const ratingOf = async ({ visitor }) => (await visitor.read('/api/me', me)).rating
export const setRating = (app, { account }, rating) =>
  app.db.rating.upsert({
    where: { accountId_game: { accountId: account, game: 'hearts' } },
    create: { accountId: account, game: 'hearts', rating },
    update: { rating },
  })
