import { describe, expect, test } from 'vitest'
import { engines, sharedApp } from './fixture.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'

const withBots = { type: 'create_table', withBots: true } as const

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({ engine, env: { LOG_LEVEL: 'silent' }, settings: { heartbeat: { timeout: '1m' } } })
  const rowOf = (id: string) => app.db.gameTable.findUniqueOrThrow({ where: { id } })

  test('a start takes up sound tables, closes one that has no step, and voids a damaged one alone', async () => {
    const [sound, damaged, unopened] = await Promise.all([arrive(app), arrive(app), arrive(app)])
    const soundTable = await sound.sitBy(withBots)
    const damagedTable = await damaged.sitBy(withBots)
    await app.db.step.updateMany({ where: { tableId: damagedTable }, data: { sealed: Buffer.alloc(64) } })
    await app.db.gameTable.create({
      data: { id: 'unopened', game: 'hearts', gameVersion: 1, mode: 'casual', ownerNode: app.server.node },
    })
    await app.db.liveSeat.create({ data: { accountId: unopened.account, tableId: 'unopened' } })

    await app.restart()
    expect(await sound.next('bye')).toEqual({ type: 'bye', code: 'server_close' })
    expect(await rowOf(soundTable)).toMatchObject({ status: 'playing', epoch: 2 })
    expect(await rowOf('unopened')).toMatchObject({ status: 'closed' })
    expect(await rowOf(damagedTable)).toMatchObject({ status: 'void', voidReason: expect.stringContaining('damaged') })
    expect(await app.db.liveSeat.findMany()).toMatchObject([{ tableId: soundTable }])
    expect(await (await RawSocket.open(app.url, sound.visitor)).restore()).toMatchObject({
      kind: 'seat',
      table: soundTable,
    })
    expect(await (await RawSocket.open(app.url, damaged.visitor)).restore('load', damagedTable)).toEqual({
      kind: 'lobby',
    })
  })

  // The embedded database has one connection, so nothing happens side by side.
  test.runIf(engine === 'PostgreSQL')('a table whose row is busy holds up no other adoption', async () => {
    const players = await Promise.all([arrive(app), arrive(app), arrive(app)])
    const tables = await Promise.all(players.map((player) => player.sitBy(withBots)))
    const { localTables, effects } = app.server
    await effects.drain()
    const running = () => tables.map((table) => localTables.host.tables().includes(table))

    await app.db.$transaction(
      async (tx) => {
        await tx.gameTable.update({ where: { id: tables[1] }, data: { voidReason: null } })
        for (const table of tables) localTables.host.release(table)
        await localTables.adoption.sweep()
        expect(running()).toEqual([true, false, true])
      },
      { timeout: 30_000 },
    )
    await localTables.adoption.sweep()
    expect(running()).toEqual([true, true, true])
  })

  test('absences that are applied together are each stored once, also beside an effect that fails', async () => {
    const player = await arrive(app)
    const tableId = await player.sitBy(withBots)
    const { effects } = app.server
    let failing = true
    effects.handle(async (_effect, { table, seq }) => {
      if (failing && table === tableId && seq === 103) throw new Error('Not now')
    })
    const facts = { account: player.account, seat: 0, mode: 'casual', reason: 'socket_error', ending: 'returned' }
    const absence = (beganSeq) => ({
      type: 'absence',
      ...facts,
      beganSeq,
      since: 1,
      until: 2,

      standInMoves: [],
    })
    const stored = async () =>
      (await app.db.absence.findMany({ where: { tableId }, orderBy: { beganSeq: 'asc' } })).map(
        ({ beganSeq }) => beganSeq,
      )
    await app.db.pendingEffect.createMany({
      data: [101, 102, 103, 104].map((seq) => ({ tableId, seq, at: new Date(), effects: [absence(seq)] })),
    })

    await effects.drain()
    expect(await stored()).toEqual([101, 102])
    failing = false
    await effects.drain()
    expect(await stored()).toEqual([101, 102, 103, 104])
  })

  test("an effect that throws is tried again, holds up no other table's, and takes effect once", async () => {
    const [stuck, other] = await Promise.all([arrive(app), arrive(app)])
    let failing = true
    app.server.effects.handle(async (effect) => {
      if (failing && effect.type === 'dealt_in' && effect.account === stuck.account) throw new Error('Not now')
    })
    const stuckTable = await stuck.sitBy(withBots)
    const otherTable = await other.sitBy(withBots)
    await app.server.effects.drain()
    expect(await rowOf(otherTable)).toMatchObject({ status: 'playing' })
    expect(await rowOf(stuckTable)).toMatchObject({ status: 'waiting' })

    failing = false
    await eventually(async () => (await rowOf(stuckTable)).status === 'playing')
    expect(await app.db.participant.count({ where: { tableId: stuckTable } })).toBe(1)
  })
})
