import { inboxApi, reportsApi } from '@seatkeeper/api/admin'
import { chatHistory } from '@seatkeeper/api/chat'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { deal, newcomers, patientSettings, playOut } from './matches.ts'
import { arrive } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'
import { password } from './visitor.ts'

const app = await sharedApp({
  settings: { ...patientSettings, door: { guestChat: false }, limits: { chatLinesPerMinute: 5 } },
})
const admin = await newAdmin(app)

async function twoAtATable() {
  const [ada, ben] = await newcomers(app, 2)
  const table = await deal(app, 'casual', [ada, ben])
  const say = (player, text, id?) => player.request({ type: 'chat', table, text }, id)
  const history = async ({ visitor }) =>
    (await visitor.read(`/api/tables/${table}/chat`, chatHistory)).lines.map(({ text }) => text)
  const report = (by, about) => by.visitor.post('/api/reports', { table, account: about.account, cause: 'abuse' })
  const reportAbout = async ({ account }) => (await admin.call(reportsApi.list, { player: account })).rows[0].id
  return { ada, ben, table, say, history, report, reportAbout }
}

test('a line reaches the table cleaned, and once however often it is sent', async () => {
  const { ada, ben, say, history } = await twoAtATable()
  for (let sent = 0; sent < 2; sent++) expect(await say(ada, '  <b>你好</b>\n\u202e\0there ', 'one')).toEqual({})
  await say(ada, 'Next')
  expect((await ben.notice('chat')).line).toMatchObject({ account: ada.account, text: '<b>你好</b> there' })
  expect((await ben.notice('chat')).line.text).toBe('Next')
  expect(await history(ben)).toEqual(['<b>你好</b> there', 'Next'])
})

test('players can still talk just after the match, and not for ever', async () => {
  const { ada, ben, table, say } = await twoAtATable()
  await playOut(app, [ada, ben], table)
  await say(ada, 'Well played')
  expect((await ben.notice('chat')).line.text).toBe('Well played')
  await app.db.gameTable.update({ where: { id: table }, data: { endedAt: new Date(Date.now() - 10 * 60_000) } })
  expect(await say(ada, 'Still there?')).toEqual({ refused: 'not_seated' })
})

test('an empty or long line, a flood, a stranger and a guest are each refused', async () => {
  const { ada, table, say, history } = await twoAtATable()
  expect(await say(ada, ' \u200b\ufe0f ')).toEqual({ refused: 'malformed', detail: 'text_empty' })
  expect(await say(ada, 'x'.repeat(301))).toEqual({ refused: 'malformed', detail: 'text_too_long' })
  for (let line = 0; line < 5; line++) expect(await say(ada, '😀'.repeat(300))).toEqual({})
  expect(await say(ada, 'More')).toEqual({ refused: 'rate_limited' })

  const [stranger] = await newcomers(app, 1)
  expect(await say(stranger, 'Hello')).toEqual({ refused: 'not_seated' })
  expect((await stranger.visitor.get(`/api/tables/${table}/chat`)).status).toBe(403)
  expect(await say(await arrive(app), 'Hello')).toEqual({ refused: 'registered_only' })
  expect(await history(ada)).toHaveLength(5)
})

test('a report keeps the chat, is filed once, and a moderator mutes from it once', async () => {
  const { ada, ben, table, say, report, reportAbout } = await twoAtATable()
  await say(ben, 'Something rude')
  const { reports: before } = await admin.call(inboxApi.counts, {})
  expect((await report(ada, ben)).status).toBe(200)
  expect((await report(ada, ben)).body).toEqual({ refused: 'conflict', detail: 'already_reported' })
  expect((await admin.call(inboxApi.counts, {})).reports).toBe(before + 1)

  await app.db.chatLine.deleteMany({ where: { tableId: table } })
  const id = await reportAbout(ben)
  expect((await admin.call(reportsApi.read, { id })).lines).toMatchObject([{ text: 'Something rude' }])

  const decision = { id, reason, sanction: { kind: 'mute', duration: 60_000 } }
  const answers = await Promise.all([1, 2].map(() => admin.attempt(reportsApi.decide, decision)))
  expect(answers).toEqual(expect.arrayContaining([{}, { refused: 'conflict', detail: 'already_decided' }]))
  expect(await app.db.sanction.count({ where: { accountId: ben.account } })).toBe(1)
  expect(await say(ben, 'Again')).toEqual({ refused: 'muted' })
  expect((await admin.call(inboxApi.counts, {})).reports).toBe(before)
})

test('only those at a table report each other, and a dismissal is audited and costs nothing', async () => {
  const { ada, ben, say, report, reportAbout } = await twoAtATable()
  const [stranger] = await newcomers(app, 1)
  expect((await report(stranger, ben)).status).toBe(403)
  expect((await report(ada, stranger)).status).toBe(404)
  expect((await report(ada, ada)).status).toBe(403)

  await report(ada, ben)
  await admin.call(reportsApi.decide, { id: await reportAbout(ben), reason, sanction: null })
  expect(await app.db.auditEntry.findMany({ where: { accountId: ben.account } })).toMatchObject([
    { action: 'report_dismiss' },
  ])
  expect(await say(ben, 'Still here')).toEqual({})
})

test('a player’s lines are in their export, and go with their account, but for an open report’s copy', async () => {
  const { ada, ben, table, say, history, report, reportAbout } = await twoAtATable()
  await say(ada, 'Mine')
  await say(ben, 'Theirs')
  await report(ben, ada)
  const id = await reportAbout(ada)
  await playOut(app, [ada, ben], table)
  expect((await ada.visitor.get('/api/me/export')).body.chat).toMatchObject([{ table, text: 'Mine' }])
  await ada.visitor.post('/api/me/delete', { password })
  expect(await history(ben)).toEqual(['Theirs'])
  expect((await admin.call(reportsApi.read, { id })).lines).toHaveLength(2)
})
