import { randomUUID } from 'node:crypto'
import { beforeEach, expect, test } from 'vitest'
import { Backups } from '../src/features/backups/backups.ts'
import { sharedApp } from './fixture.ts'

const hour = 3_600_000
// The server's own job leaves another node's rows alone, and is not due.
const app = await sharedApp({ settings: { backups: { scheduled: true, afterStart: '1d' } } })
const { settings } = app.server
const backups = new Backups({
  ...app.server,
  settings: { ...settings, backups: { ...settings.backups, afterStart: 0 } },
})
beforeEach(() => app.db.backup.deleteMany())

async function hoursToNextAfter(...rows) {
  const data = rows.map(({ hoursAgo, ...row }) => {
    return { id: randomUUID(), node: 'other', file: 'none', startedAt: new Date(Date.now() - hoursAgo * hour), ...row }
  })
  await app.db.backup.createMany({ data })
  await backups.refresh()
  return Math.max(0, Math.round((backups.nextAt - Date.now()) / hour))
}

test('a backup that is dated ahead, by a clock since set back, does not make every moment due', async () => {
  expect(await hoursToNextAfter({ state: 'good', hoursAgo: -8 })).toBe(0)
  expect(await hoursToNextAfter({ state: 'good', hoursAgo: 0 })).toBe(24)
})

test('one crash in mid-backup is tried again at once, and a second waits a day', async () => {
  const crashed = { state: 'failed', failure: 'interrupted' }
  expect(await hoursToNextAfter({ ...crashed, hoursAgo: 0.2 })).toBe(0)
  expect(await hoursToNextAfter({ ...crashed, hoursAgo: 0 })).toBe(24)
})
