import { abandonsApi } from '@seatkeeper/api/admin'
import ms from 'ms'
import { describe, expect, test } from 'vitest'
import { timelineOf } from '../src/club/discipline/timeline.ts'
import { expire } from '../src/features/retention/expire.ts'
import { engines, sharedApp } from './fixture.ts'
import { deal, leave, newcomers, patientSettings, playOut } from './matches.ts'
import { eventually, RawSocket } from './raw-socket.ts'
import { newAdmin } from './staff.ts'
import { password } from './visitor.ts'

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({
    engine,
    settings: { ...patientSettings, storage: { packAfter: '1h' } },
    env: { METRICS_TOKEN: 'token' },
  })
  const admin = await newAdmin(app)

  test.each(['hearts', 'dou-dizhu'])('the server packs a match of %s, and nobody can tell', async (name) => {
    const { db, server } = app
    const game = server.games.chosen(name)
    const [ada, ben] = await newcomers(app, 2)
    const tableId = await deal(
      app,
      'casual',
      [ada, ben],
      name === 'hearts' ? {} : { options: game.schemas.options.parse({ hands: 1 }) },
      game,
    )
    const { id } = await leave(app, ben, tableId)
    await playOut(app, [ada], tableId)
    const replay = async () => (await ada.visitor.get(`/api/matches/${tableId}/replay`)).body
    const shown = async () => ({
      replay: await replay(),
      timeline: timelineOf(game, await server.journal.loadAll(tableId)),
      inConsole: (await admin.call(abandonsApi.read, { id })).timeline,
      result: await (await RawSocket.open(app.url, ada.visitor)).restore('load', tableId),
    })
    const before = await shown()
    expect([before.replay.steps.length, before.result.kind]).toEqual([
      await db.step.count({ where: { tableId } }),
      'result',
    ])

    await db.gameTable.update({ where: { id: tableId }, data: { endedAt: new Date(Date.now() - ms('1h')) } })
    await eventually(async () => (await db.step.count({ where: { tableId } })) === 0)
    expect(await shown()).toEqual(before)
    const metrics = await fetch(`${app.url}/metrics`, { headers: { authorization: 'Bearer token' } })
    expect(await metrics.text()).toMatch(/^seatkeeper_packings_total\{outcome="packed"\} [1-9]/m)

    await ben.visitor.post('/api/me/delete', { password })
    expect((await replay()).steps[0].events).toContainEqual(
      expect.objectContaining({ seat: 1, name: 'Deleted player' }),
    )
    await expire(db, { ...server.settings.retention, journals: 0 }, Date.now())
    expect([await db.packedJournal.count(), await replay()]).toEqual([0, { refused: 'not_found', detail: 'expired' }])
  })
})
