import { lobbyOverview, tableInvitations } from '@seatkeeper/api/people'
import { players } from '@seatkeeper/table'
import { deal, newcomers, playOut } from './matches.ts'

export const notOpen = { refused: 'no_such_table', detail: 'not_open' }

export const lobbyOf = ({ visitor }) => visitor.read('/api/lobby', lobbyOverview)
export const openTablesOf = async (viewer) => (await lobbyOf(viewer)).openTables.items.map(({ id }) => id)
export const invitationsOf = async ({ visitor }) =>
  (await visitor.read('/api/me/invitations', tableInvitations)).map(({ table }) => table)

export const block = async ({ visitor }, { account }, blocked = true) =>
  (await visitor.send('PUT', `/api/me/blocks/${account}`, { blocked })).body
export const hide = ({ visitor }, hidden = true) => visitor.send('PUT', '/api/me/visibility', { hidden })
export const invite = (inviter, { account }, game?) => inviter.request({ type: 'invite', account, game })

export const boardOf = (app, table) => app.server.localTables.host.stateOf(table).board
export const accountsAt = (app, table) => players(boardOf(app, table)).map(({ human }) => human.account)

export async function listedTable(host, game = 'hearts') {
  const table = await host.sitBy({ type: 'create_table', game, withBots: false })
  await host.request({ type: 'list_table', table, listed: true })
  return table
}

/** Players who have finished a match together. */
export async function coPlayers(app, count) {
  const all = await newcomers(app, count)
  await playOut(app, all, await deal(app, 'casual', all))
  return all
}
