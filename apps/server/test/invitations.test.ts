import { sanctionsApi } from '@seatkeeper/api/admin'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { newcomers, patientSettings } from './matches.ts'
import { accountsAt, boardOf, coPlayers, hide, invitationsOf, invite, notOpen } from './people.ts'
import { eventually } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'

const app = await sharedApp({
  engine: 'embedded',
  settings: { ...patientSettings, lobby: { targetScore: 1, onlineLinger: '0s' }, limits: { invitationsPerAccount: 3 } },
})

const accept = (player, table) => player.request({ type: 'accept_invitation', table })
const invitedTo = async ({ visitor }, table) => (await visitor.get(`/api/rooms/${table}`)).body.invited
const toldToLook = (player) => player.next('notice', ({ notice }) => notice.path === '/api/me/invitations')

test('an invitation opens a table if need be, is sent once, and is accepted or declined', async () => {
  const [ada, ben, cy] = await coPlayers(app, 3)
  const { table } = await invite(ada, ben, 'dou-dizhu')
  expect(boardOf(app, table).game.id).toBe('dou-dizhu')
  await toldToLook(ben)
  for (let sent = 0; sent < 5; sent++) expect(await invite(ada, cy)).toEqual({ table })

  await cy.visitor.send('DELETE', `/api/me/invitations/${table}`)
  await invite(ada, cy)
  expect([await invitationsOf(ben), await invitationsOf(cy), await accept(cy, table)]).toEqual([[table], [], notOpen])
  expect(await invitedTo(ada, table)).toMatchObject([{ declined: false }, { account: cy.account, declined: true }])
  expect((await ada.visitor.get('/api/me/export')).body.invitations).toHaveLength(2)

  expect([await accept(ben, table), await accept(ben, table)]).toEqual([{ table }, { table }])
  expect([accountsAt(app, table), await invitationsOf(ben)]).toEqual([[ada.account, ben.account], []])
})

test.each(['starts', 'fills', 'closes'])('an invitation goes when its table %s', async (change) => {
  const [ada, ben] = await coPlayers(app, 2)
  const { table } = await invite(ada, ben, 'dou-dizhu')
  await ada.restore()
  await toldToLook(ben)
  if (change === 'fills') {
    for (const other of await newcomers(app, 2))
      await other.request({ type: 'join_table', code: boardOf(app, table).code })
  } else ada.command(table, 0, { type: change === 'starts' ? 'start' : 'stand_up' })

  await eventually(async () => (await app.db.tableInvitation.count({ where: { tableId: table } })) === 0)
  await toldToLook(ben)
  expect([await invitationsOf(ben), await accept(ben, table)]).toEqual([[], notOpen])
})

test('a stranger, a muted player and one who has sent too many cannot invite, and get no table for trying', async () => {
  const [ada, ben] = await coPlayers(app, 2)
  const [stranger] = await newcomers(app, 1)
  expect(await invite(stranger, ada)).toEqual({ refused: 'forbidden', detail: 'not_co_player' })
  await (await newAdmin(app)).call(sanctionsApi.impose, { id: ben.account, kind: 'mute', duration: 60_000, reason })
  expect(await invite(ben, ada)).toEqual({ refused: 'muted' })
  for (let sent = 0; sent < 3; sent++) {
    ada.command(await ada.sitBy({ type: 'invite', account: ben.account }), 0, { type: 'stand_up' })
    await eventually(async () => !(await app.server.tables.seatOf(ada.account)))
  }
  expect(await invite(ada, ben)).toEqual({ refused: 'rate_limited', detail: 'too_many_invitations' })
  for (const { account } of [ada, ben, stranger]) expect(await app.server.tables.seatOf(account)).toBeUndefined()
})

test('co-players who are online come first, and one who is not to be shown counts as offline', async () => {
  const [ada, gone, shy, here] = await coPlayers(app, 4)
  gone.socket.close()
  await hide(shy)
  const read = async () => (await ada.visitor.get('/api/me/co-players')).body
  await expect
    .poll(read, { timeout: 20_000 })
    .toMatchObject([{ account: here.account, online: true }, { online: false }, { online: false }])
})

test('an invitation and a listing outlast a restart', async () => {
  const [ada, ben] = await coPlayers(app, 2)
  const { table } = await invite(ada, ben)
  await ada.request({ type: 'list_table', table, listed: true })
  await app.restart()
  expect(await invitationsOf(ben)).toEqual([table])
  expect((await ben.visitor.get('/api/lobby')).body.openTables.items).toMatchObject([{ id: table }])
})

test('an invitation that was declined does not come again when its table has filled and has room once more', async () => {
  const [ada, ben, cy] = await coPlayers(app, 3)
  const { table } = await invite(ada, ben, 'dou-dizhu')
  await invite(ada, cy)
  await ben.visitor.send('DELETE', `/api/me/invitations/${table}`)
  const others = await newcomers(app, 2)
  for (const other of others) await other.request({ type: 'join_table', code: boardOf(app, table).code })
  await eventually(async () => (await app.db.tableInvitation.count({ where: { inviteeId: cy.account } })) === 0)
  await others[0].restore()
  others[0].command(table, 0, { type: 'stand_up' })
  await eventually(() => accountsAt(app, table).length === 2)
  expect(await invite(ada, ben)).toEqual({ table })
  expect(await invitationsOf(ben)).toEqual([])
})
