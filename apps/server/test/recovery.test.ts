import { describe, expect, test } from 'vitest'
import { engines, sharedApp } from './fixture.ts'
import { arrive, eventually, Line } from './line.ts'

const withBots = { type: 'create_table', withBots: true } as const

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({ engine, env: { LOG_LEVEL: 'silent' }, settings: { heartbeat: { timeout: '1m' } } })
  const rowOf = (id: string) => app.db.gameTable.findUniqueOrThrow({ where: { id } })

  test('a start takes up sound tables, closes one that has no step, and voids a damaged one alone', async () => {
    const [sound, damaged, unopened] = await Promise.all([arrive(app), arrive(app), arrive(app)])
    const soundTable = await sound.sitBy(withBots)
    const damagedTable = await damaged.sitBy(withBots)
    await app.db.step.updateMany({ where: { tableId: damagedTable }, data: { sealed: Buffer.alloc(64) } })
    await app.db.gameTable.create({ data: { id: 'unopened', mode: 'casual', ownerNode: app.server.node } })
    await app.db.liveSeat.create({ data: { accountId: unopened.account, tableId: 'unopened' } })

    await app.restart()
    expect(await sound.next('bye')).toEqual({ type: 'bye', code: 'server_close' })
    expect(await rowOf(soundTable)).toMatchObject({ status: 'playing', epoch: 2 })
    expect(await rowOf('unopened')).toMatchObject({ status: 'closed' })
    expect(await rowOf(damagedTable)).toMatchObject({ status: 'void', voidReason: expect.stringContaining('damaged') })
    expect(await app.db.liveSeat.findMany()).toMatchObject([{ tableId: soundTable }])
    expect(await (await Line.open(app.url, sound.visitor)).restore()).toMatchObject({ kind: 'seat', table: soundTable })
    expect(await (await Line.open(app.url, damaged.visitor)).restore('load', damagedTable)).toEqual({ kind: 'lobby' })
  })

  // The embedded database has one connection, so nothing happens side by side.
  test.runIf(engine === 'PostgreSQL')(
    'adoption does not deadlock with a transaction that updates its tables',
    async () => {
      const players = await Promise.all([arrive(app), arrive(app), arrive(app)])
      const tables = await Promise.all(players.map((player) => player.sitBy(withBots)))
      const { owner, effects } = app.server.core
      await effects.drain()
      const waiting = () =>
        app.db.$queryRaw`SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`

      // Whatever the order in which adoption takes the rows, in one round the busy one is its last.
      for (const busy of tables) {
        const { sweep } = await app.db.$transaction(async (tx) => {
          await tx.gameTable.update({ where: { id: busy }, data: { voidReason: null } })
          for (const table of tables) owner.host.release(table)
          const sweep = owner.adoption.sweep()
          await eventually(async () => (await waiting()).length > 0)
          await tx.gameTable.updateMany({ where: { id: { in: tables } }, data: { voidReason: null } })
          return { sweep }
        })
        await sweep
        expect(owner.host.tables()).toEqual(expect.arrayContaining(tables))
      }
    },
  )

  test("an effect that throws is tried again, holds up no other table's, and takes effect once", async () => {
    const [stuck, other] = await Promise.all([arrive(app), arrive(app)])
    let failing = true
    app.server.core.effects.handle(async (effect) => {
      if (failing && effect.type === 'dealt_in' && effect.account === stuck.account) throw new Error('Not now')
    })
    const stuckTable = await stuck.sitBy(withBots)
    const otherTable = await other.sitBy(withBots)
    await app.server.core.effects.drain()
    expect(await rowOf(otherTable)).toMatchObject({ status: 'playing' })
    expect(await rowOf(stuckTable)).toMatchObject({ status: 'waiting' })

    failing = false
    await eventually(async () => (await rowOf(stuckTable)).status === 'playing')
    expect(await app.db.participant.count({ where: { tableId: stuckTable } })).toBe(1)
  })
})
