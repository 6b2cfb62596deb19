import { abandonsApi, auditApi, penaltiesApi, playersApi, sanctionsApi } from '@seatkeeper/api/admin'
import { expect, test, vi } from 'vitest'
import { csvOf } from '../src/platform/http/csv.ts'
import { sharedApp } from './fixture.ts'
import { leaver, newAdmin, reason } from './staff.ts'

const app = await sharedApp()
const admin = await newAdmin(app)
const download = async (endpoint, filter) => Buffer.from(await (await admin.send(endpoint, filter)).arrayBuffer())

test('every export starts with a byte order mark, and keeps a Chinese name that looks like a formula as text', async () => {
  const { account: id } = (await leaver(app)).player
  await admin.call(playersApi.rename, { id, name: '=红心,"大战"', reason })
  await admin.call(sanctionsApi.impose, { id, kind: 'mute', duration: null, reason })
  for (const api of [abandonsApi, penaltiesApi, sanctionsApi, auditApi]) {
    const file = await download(api.export, { player: id })
    expect([...file.subarray(0, 3)], api.export.path).toEqual([0xef, 0xbb, 0xbf])
    expect(file.toString().split('\r\n')[1], api.export.path).toContain(`,"'=红心,""大战""",`)
  }
})

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '＝1+1'])(
  'the cell %j cannot become a formula',
  async (text) => {
    const staffId = crypto.randomUUID()
    await app.db.auditEntry.create({ data: { staffId, staffName: 'Ada', action: 'note', reason: text, detail: {} } })
    expect(String(await download(auditApi.export, { staff: staffId }))).toContain(`,"'${text}",`)
  },
)

test('rows of one instant are each exported once, across batches', async () => {
  const entry = { at: new Date(), staffId: crypto.randomUUID(), staffName: 'Ada', action: 'note', detail: {} }
  const reasons = Array.from({ length: 1000 }, (_, index) => `Entry ${index}`)
  await app.db.auditEntry.createMany({ data: reasons.map((each) => ({ ...entry, reason: each })) })
  const file = String(await download(auditApi.export, { staff: entry.staffId }))
  expect(file.match(/Entry \d+/g)).toEqual(reasons.toReversed())
})

test.each(['at', 'staffName', 'action'].flatMap((sort) => ['asc', 'desc'].map((order) => ({ sort, order }))))(
  'sorted by $sort, $order, an export has the list’s rows in the list’s order',
  async (sorting) => {
    const staff = crypto.randomUUID()
    const data = Array.from({ length: 450 }, (_, index) => ({
      at: new Date(1_700_000_000_000 + ((index * 7) % 90) * 1000),
      staffId: staff,
      staffName: ['Zoe', 'ada', '南'][index % 3],
      action: index % 5 ? 'note' : 'announce',
      detail: {},
      reason: `Entry ${index}`,
    }))
    await app.db.auditEntry.createMany({ data })
    const listed = []
    for (let page = 1; listed.length < data.length; page++) {
      listed.push(...(await admin.call(auditApi.list, { staff, page, ...sorting })).rows.map((row) => row.reason))
    }
    const file = String(await download(auditApi.export, { staff, ...sorting, zone: 'Asia/Kathmandu' }))
    expect(file.match(/Entry \d+/g)).toEqual(listed)
    expect(file).toContain('Time (Asia/Kathmandu)')
    expect(file).toContain('2023-11-15 03:58:20')
  },
)

test('an endless export is read only as fast as it is taken', async () => {
  const find = vi.fn(async ({ take }) => Array.from({ length: take }, (_, id) => ({ id, at: new Date() })))
  const reply = { type: () => reply, header: () => reply }
  let taken = 0
  for await (const chunk of csvOf(reply, { name: 'endless', sort: 'at', order: 'desc', zone: 'UTC' }, find, {
    Text: () => 'x'.repeat(97),
  })) {
    taken += chunk.length / 100
    await new Promise(setImmediate)
    if (taken > 10_000) break
  }
  const read = find.mock.calls.reduce((sum, [{ take }]) => sum + take, 0)
  expect(read - taken).toBeLessThan(2000)
})
