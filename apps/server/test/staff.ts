import { randomUUID } from 'node:crypto'
import { type Role, staffApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { recoveryLink } from '../src/club/staff/recovery.ts'
import type { TestApp } from './fixture.ts'
import { arrive, eventually } from './raw-socket.ts'
import { password } from './visitor.ts'

export const reason = 'A test'

export const newLogin = () => ({ name: `Staff ${randomUUID().slice(0, 8)}`, password })

/** What `seatkeeper admin-link` prints. */
export const adminLink = ({ url, server }: TestApp) => recoveryLink(server.storage.key, url, server.settings.console)

export const newAdmin = (app: TestApp, login = newLogin()) => StaffClient.join(app.url, adminLink(app), login)

export async function hire(app: TestApp, admin: StaffClient, role: Role, login = newLogin()): Promise<StaffClient> {
  const { token } = await admin.call(staffApi.invite, { role, reason })
  return StaffClient.join(app.url, token, login)
}

/** Four registered players, dealt in at a ranked table. */
export async function rankedTable(app: TestApp) {
  const registered = () => arrive(app, 'registered')
  const players = await Promise.all([registered(), registered(), registered(), registered()])
  for (const player of players) await player.request({ type: 'join_queue', mode: 'ranked' })
  for (const player of players) {
    await player.notice('seated')
    await player.restore()
  }
  const { tableId } = await app.db.liveSeat.findUniqueOrThrow({ where: { accountId: players[0].account } })
  return { table: tableId, players }
}

/** A player who has left a ranked match, and the id of their penalty. */
export async function leaver(app: TestApp) {
  const { table, players } = await rankedTable(app)
  const [player] = players
  player.command(table, 0, { type: 'leave_match' })
  await player.notice('account_changed')
  const { id } = await eventually(() => app.db.penalty.findFirst({ where: { accountId: player.account } }))
  const rating = () => app.server.ratings.of(player.account, 'hearts')
  return { id, table, player, rating }
}
