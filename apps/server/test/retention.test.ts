import { playersApi } from '@seatkeeper/api/admin'
import ms from 'ms'
import { describe, expect, onTestFinished, test } from 'vitest'
import { expire } from '../src/features/retention/expire.ts'
import { engines, startApp } from './fixture.ts'
import { deal, leave, newcomers, patientSettings, playOut } from './matches.ts'
import { arrive, eventually } from './raw-socket.ts'
import { newAdmin } from './staff.ts'

describe.each(engines)('on %s', (engine) => {
  test('old journals, chat, absences, statistics and unused guests go; penalties, the audit log and live tables stay', async () => {
    const app = await startApp({ engine, settings: patientSettings })
    onTestFinished(() => app.close())
    const { db } = app
    const [ada, ben, cy] = await newcomers(app, 3)
    const [usedGuest, unusedGuest] = [await arrive(app), await arrive(app)]
    const ended = await deal(app, 'ranked', [ada, ben, usedGuest])
    await ada.request({ type: 'chat', table: ended, text: 'Hello' })
    await leave(app, ben, ended)
    await playOut(app, [ada, usedGuest], ended)
    const live = await deal(app, 'casual', [cy])
    await (await newAdmin(app)).call(playersApi.addNote, { id: ben.account, text: 'A note' })
    await db.statistic.create({ data: { at: new Date(), node: 'other' } })

    const after = async (age) => {
      await expire(db, app.server.settings.retention, Date.now() + ms(age))
      const counts = {
        journal: await db.step.count({ where: { tableId: ended } }),
        checkpoint: await db.checkpoint.count({ where: { tableId: ended } }),
        chat: await db.chatLine.count(),
        absences: await db.absence.count(),
        statistics: await db.statistic.count({ where: { node: 'other' } }),
        guest: await db.account.count({ where: { id: unusedGuest.account } }),
      }
      return Object.keys(counts).filter((kind) => counts[kind] > 0)
    }
    const audited = await db.auditEntry.count()
    expect(await after('29d')).toEqual(['journal', 'checkpoint', 'chat', 'absences', 'statistics', 'guest'])
    expect(await after('31d')).toEqual(['journal', 'checkpoint', 'absences'])
    expect(await after('91d')).toEqual(['absences'])
    expect(await after('10y')).toEqual([])

    expect([await db.penalty.count(), await db.auditEntry.count(), await db.account.count()]).toEqual([1, audited, 4])
    expect((await ada.visitor.get(`/api/matches/${ended}/replay`)).body).toEqual({
      refused: 'not_found',
      detail: 'expired',
    })
    expect((await ben.visitor.get('/api/me/abandons')).body.items).toHaveLength(1)
    expect((await app.server.journal.loadAll(live))[0].seq).toBe(1)
  })
})

test('the server sweeps by itself', async () => {
  const app = await startApp({ settings: { retention: { unusedGuests: '1ms', sweepEvery: '20ms' } } })
  onTestFinished(() => app.close())
  await app.db.account.create({ data: { id: 'guest', name: 'Guest' } })
  expect(await eventually(async () => (await app.db.account.count()) === 0)).toBe(true)
})
