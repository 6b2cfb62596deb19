import { overviewApi, roomsApi } from '@seatkeeper/api/admin'
import { describe, expect, onTestFinished, test } from 'vitest'
import { engines, sharedApp } from './fixture.ts'
import { eventually, RawSocket } from './raw-socket.ts'
import { newAdmin, rankedTable, reason } from './staff.ts'

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({ engine, env: { LOG_LEVEL: 'silent' } })
  const admin = await newAdmin(app)
  const troubles = () => admin.call(overviewApi.troubles, {})
  const autoplay = ({ table, players: [player] }) => player.command(table, 0, { type: 'autoplay', on: true })
  const confirmation = ({ players: [player] }) => player.next('step', ({ confirms }) => confirms !== undefined)

  /** Gives the way to relent. */
  async function refuseRows(relation, table, errcode = 'check_violation') {
    await app.db.$executeRawUnsafe(`CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN RAISE 'not this row' USING errcode = '${errcode}'; END $$`)
    await app.db.$executeRawUnsafe(`CREATE TRIGGER refuse BEFORE INSERT ON "${relation}"
      FOR EACH ROW WHEN (NEW."tableId" = '${table}') EXECUTE FUNCTION refuse()`)
    const relent = () => app.db.$executeRawUnsafe(`DROP TRIGGER IF EXISTS refuse ON "${relation}"`)
    onTestFinished(relent)
    return relent
  }

  test('a table whose step is refused is set aside alone, shows in the console, and goes on when it can', async () => {
    const [bad, good] = [await rankedTable(app), await rankedTable(app)]
    const relent = await refuseRows('Step', bad.table)
    autoplay(bad)
    await bad.players[1].next('stalled', ({ stalled }) => stalled)
    autoplay(good)
    await confirmation(good)
    expect(await troubles()).toMatchObject([{ kind: 'step', table: bad.table, reason: 'not this row' }])
    expect((await app.visitor().get('/readyz')).status).toBe(200)

    await relent()
    await confirmation(bad)
    expect(await troubles()).toEqual([])
  })

  test('a moderator can void it though no step of it can be stored, which frees its players', async () => {
    const bad = await rankedTable(app)
    await refuseRows('Step', bad.table)
    autoplay(bad)
    await eventually(async () => (await troubles()).length > 0)
    await admin.call(roomsApi.void, { id: bad.table, reason })
    await eventually(() => app.db.gameTable.count({ where: { id: bad.table, status: 'void' } }))
    const again = await RawSocket.open(app.url, bad.players[0].visitor)
    expect(await again.restore('retry', bad.table)).toEqual({ kind: 'lobby' })
    expect(await again.request({ type: 'create_table', withBots: true })).toHaveProperty('table')
  })

  test('an effect that keeps failing shows in the console until it is applied', async () => {
    const { table, players } = await rankedTable(app)
    const relent = await refuseRows('Abandon', table)
    players[0].command(table, 0, { type: 'leave_match' })
    const [trouble] = await eventually(async () => (await troubles()).length > 0 && troubles())
    expect(trouble).toMatchObject({ kind: 'effect', table, reason: expect.stringContaining('not this row') })
    await relent()
    await eventually(async () => (await troubles()).length === 0)
    expect(await app.db.abandon.count({ where: { tableId: table } })).toBe(1)
  })

  test('a database that reports a full disk sets no table aside: all wait, and readiness says why', async () => {
    const seated = await rankedTable(app)
    const relent = await refuseRows('Step', seated.table, 'disk_full')
    autoplay(seated)
    await eventually(() => app.server.localTables.host.stalled)
    expect((await app.visitor().get('/readyz')).body).toEqual({ refused: 'unavailable', detail: 'disk_full' })
    await relent()
    await confirmation(seated)
    expect((await app.visitor().get('/readyz')).status).toBe(200)
  })
})
