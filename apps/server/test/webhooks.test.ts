import { randomUUID } from 'node:crypto'
import { auditApi, backupsApi, tournamentsApi, webhookEvent, webhooksApi } from '@seatkeeper/api/admin'
import { Webhook } from 'standardwebhooks'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { collectEvents, trimLog } from '../src/features/webhooks/collect.ts'
import { inertText } from '../src/features/webhooks/inert-text.ts'
import { engines, sharedApp } from './fixture.ts'
import { deal, newcomers, patientSettings } from './matches.ts'
import { eventually } from './raw-socket.ts'
import { leaver, newAdmin, reason } from './staff.ts'
import { startReceiver } from './webhook-receiver.ts'

const settings = {
  ...patientSettings,
  standIn: { think: '0s', after: '0s', level: 'simple' },
  modes: { tournament: { decision: '10m', disconnection: '1h', total: '1h' } },
  tournaments: { break: '0s' },
  limits: { eventLoopDelay: '1m' },
  outbound: { allow: ['127.0.0.1'] },
  webhooks: { sendEvery: '50ms', retries: ['100ms', '200ms'] },
  // No disk has so much.
  backups: { leaveFreeMegabytes: 2 ** 40 },
}

const shout = '@everyone <@123> <!channel> **b** _i_ ~s~ `c` ||x|| [a](https://evil.example/x) evil.example &lt;\n# big'
const activeMarks = /[@<>*_~`|#&\n]|\]\(|:\/|evil\.example/

test('a player’s text keeps its words, and loses all that could mention, link or format', () => {
  expect(inertText(shout)).not.toMatch(activeMarks)
  expect(inertText(shout).normalize('NFKC')).toBe(shout.replace('\n', ' '))
  expect(inertText('It froze. Sorry: 真的')).toBe('It froze. Sorry: 真的')
  expect(inertText('evil.\u200bexample \u202e')).toBe('evil．example')
  expect(inertText('😀'.repeat(1000))).toBe(`${'😀'.repeat(300)}…`)
})

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({ engine, settings, env: { PUBLIC_URL: 'http://127.0.0.1:1/cards' } })
  const admin = await newAdmin(app)
  afterEach(() => app.db.webhook.deleteMany())

  async function listen(events, script?, language?) {
    const receiver = await startReceiver(script)
    const made = await admin.call(webhooksApi.create, { name: 'Mods', url: receiver.url, events, language, reason })
    return { ...receiver, ...made }
  }
  const log = async () => (await admin.call(webhooksApi.deliveries, { order: 'asc' })).rows
  const settled = (count) =>
    eventually(async () =>
      [await log()].find((rows) => rows.filter(({ state }) => state !== 'pending').length === count),
    )

  async function report(note = '') {
    const [ada, ben] = await newcomers(app, 2)
    const table = await deal(app, 'casual', [ada, ben])
    expect((await ada.visitor.post('/api/reports', { table, account: ben.account, cause: 'abuse', note })).status).toBe(
      200,
    )
    return ben
  }

  test('a report arrives signed, in a form for Discord and Slack, at the webhooks that want it', async () => {
    await report('From before the webhook')
    const [mods, other] = [await listen(['report']), await listen(['appeal'])]
    const ben = await report(shout)
    const { body, headers, json } = await mods.first('report')
    expect(new Webhook(mods.secret).verify(body, headers)).toMatchObject({ data: { player: { id: ben.account } } })
    expect(() => new Webhook(other.secret).verify(body, headers)).toThrow('No matching signature')
    expect(json).toMatchObject({ text: json.content, allowed_mentions: { parse: [] } })
    const [line, ...links] = json.content.split('\n')
    expect(line).toContain('was reported for abuse')
    expect(line).toContain('＠everyone')
    expect(line).not.toMatch(activeMarks)
    expect(links).toEqual(['<http://127.0.0.1:1/cards/admin/inbox?tab=reports>'])
    expect(await settled(1)).toMatchObject([{ event: 'report', state: 'delivered', attempts: 1, status: 204 }])
    expect(await collectEvents(app.db)).toBe(0)
  })

  test('the longest appeal fits Discord’s limit, in the webhook’s language', async () => {
    const mods = await listen(['appeal'], [], 'zh-Hans')
    const { id, player } = await leaver(app)
    await player.visitor.post(`/api/penalties/${id}/appeal`, { text: '冤'.repeat(1000) })
    const { json } = await mods.first('appeal')
    expect(json.content).toMatch(/提出申诉：“冤{300}…”/)
    expect(json.data.text).toHaveLength(1000)
  })

  test('a failed backup is told, and its repetition is not', async () => {
    const mods = await listen(['backup_failed'])
    for (const count of [1, 2]) {
      await eventually(async () => !('refused' in (await admin.attempt(backupsApi.start, { reason }))))
      await eventually(async () => (await app.db.backup.count({ where: { state: 'failed' } })) === count)
    }
    expect((await mods.first('backup_failed')).json.text).toContain('too little room')
    await collectEvents(app.db)
    expect(await log()).toHaveLength(1)
  })

  test('a tournament’s result names its winner', async () => {
    const mods = await listen(['tournament_finished'])
    const { id } = await admin.call(tournamentsApi.create, { name: 'Cup', reason })
    const accounts = Array.from({ length: 4 }, (_, index) => ({ id: randomUUID(), name: `Entrant ${index}` }))
    await app.db.account.createMany({ data: accounts })
    await app.db.entrant.createMany({ data: accounts.map((account) => ({ tournamentId: id, accountId: account.id })) })
    await admin.call(tournamentsApi.start, { id, reason })
    await vi.waitUntil(() => mods.received.length > 0, { timeout: 100_000 })
    const { winner } = await admin.call(tournamentsApi.read, { id })
    expect(mods.received[0].json.text).toContain(`“${winner.name}” has won the tournament “Cup”.`)
  })

  test('an outage that several tables and nodes report is told once, and a later one again', async () => {
    const { id } = await listen(['outage'])
    const ago = (seconds) => new Date(Date.now() - seconds * 1000)
    await app.db.webhook.update({ where: { id }, data: { createdAt: ago(3600) } })
    const faults = [
      [1800, 'a'],
      [1799, 'b'],
      [1790, 'a'],
      [5, 'a'],
    ]
    await app.db.serverFault.createMany({
      data: faults.map(([age, node]) => ({ at: ago(age), node, cause: 'outage' })),
    })
    await settled(2)
    expect(await collectEvents(app.db)).toBe(0)
    expect(await log()).toHaveLength(2)
  })

  test('it is retried under one id, a 429 holds back all that waits, and the last retry gives up', async () => {
    const mods = await listen(['report'], [[500], [429, { 'retry-after': '1.5' }], [200], [503], [503], [503], [404]])
    for (let count = 0; count < 3; count++) await report()
    expect(await settled(3)).toMatchObject([
      { state: 'delivered', attempts: 3 },
      { state: 'failed', attempts: 3, status: 503 },
      { state: 'failed', attempts: 1, status: 404 },
    ])
    const [first, second, third] = mods.received
    expect(new Set([first, second, third].map(({ headers }) => headers['webhook-id'])).size).toBe(1)
    expect(second.at - first.at).toBeGreaterThanOrEqual(100)
    expect(third.at - second.at).toBeGreaterThanOrEqual(1500)
  })

  test('a delivery that a restart cuts short is sent again under its id', async () => {
    const mods = await listen(['report'], ['silence'])
    await report()
    await mods.first('report')
    await app.restart()
    await vi.waitUntil(() => mods.received.length === 2, { timeout: 60_000 })
    expect(mods.received[1].headers['webhook-id']).toBe(mods.received[0].headers['webhook-id'])
  })

  test('the address is in no list, audit entry or row, and the log forgets after a week', async () => {
    const { id, first } = await listen(webhookEvent.options)
    expect(await admin.call(webhooksApi.test, { id, reason })).toEqual({ status: 204, failure: null })
    expect((await first('test')).json.content).toContain('This is a test')
    const shown = [await admin.call(webhooksApi.list, {}), await log(), await admin.call(auditApi.list, {})]
    expect(JSON.stringify(shown)).toContain('webhook_test')
    expect(JSON.stringify(shown)).not.toContain('very-secret')
    expect(Buffer.from((await app.db.webhook.findFirst()).sealedUrl).toString()).not.toContain('very-secret')

    expect(await trimLog(app.db)).toBe(0)
    await app.db.webhookDelivery.updateMany({ data: { occurredAt: new Date(Date.now() - 8 * 86_400_000) } })
    await trimLog(app.db)
    expect(await log()).toEqual([])
  })

  test('without the allowance a private address is refused when saved, tested or sent to, and never dialled', async () => {
    const mods = await listen(['report'])
    const { outbound } = app.server.settings
    vi.spyOn(outbound, 'allow', 'get').mockReturnValue([])
    for (const url of [mods.url, mods.url.replace('127.0.0.1', 'localhost')]) {
      const refusal = await admin.attempt(webhooksApi.create, { name: 'Again', url, events: ['report'], reason })
      expect(refusal).toEqual({ refused: 'malformed', detail: 'private_address' })
    }
    const refused = { status: null, failure: 'private_address' }
    expect(await admin.call(webhooksApi.test, { id: mods.id, reason })).toEqual(refused)
    await report()
    expect(await settled(2)).toMatchObject([refused, refused])
    expect(mods.connections()).toBe(0)
  })
})
