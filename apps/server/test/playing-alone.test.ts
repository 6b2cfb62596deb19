import { describe, expect, test } from 'vitest'
import { engines, sharedApp } from './fixture.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'

describe.each(engines)('a match with bots, on %s', async (engine) => {
  const app = await sharedApp({ engine, settings: { table: { aloneInMemory: '1ms' } } })
  const brief = await sharedApp({ engine, settings: { table: { aloneInMemory: '1ms', aloneKept: '3s' } } })

  /** A guest whose match has waited for them so long that it has left memory. */
  async function sleeper(at = app) {
    const player = await arrive(at)
    const table = await player.sitBy({ type: 'create_table', withBots: true })
    const { hand } = (await player.restore()).catchUp.view.game
    player.socket.close()
    const { adoption, host } = at.server.localTables
    await eventually(() => adoption.tidy().then(() => !host.stateOf(table)))
    return { visitor: player.visitor, table, hand, comeBack: () => RawSocket.open(at.url, player.visitor) }
  }

  async function expectNoRecord({ visitor, table }, at = app) {
    await eventually(() => at.db.gameTable.count({ where: { id: table, status: 'closed' } }))
    expect(await at.db.participant.count({ where: { tableId: table } })).toBe(0)
    expect((await visitor.get('/api/me/abandons')).body.items).toEqual([])
  }

  test('stays out of memory through a restart, and its player finds the same hand', async () => {
    const { table, hand, comeBack } = await sleeper()
    await app.restart()
    expect(app.server.localTables.host.tables()).not.toContain(table)
    const { catchUp } = await (await comeBack()).restore()
    expect(catchUp.view).toMatchObject({ game: { hand }, board: { id: table, clock: { pause: null } } })
    await app.server.localTables.adoption.tidy()
    expect(app.server.localTables.host.tables()).toContain(table)
  })

  test('ends with no record when its player starts another', async () => {
    const player = await sleeper()
    expect(await (await player.comeBack()).sitBy({ type: 'create_table', withBots: true })).not.toBe(player.table)
    await expectNoRecord(player)
  })

  test('gives way to a friend’s invitation even after the page has resumed it, but not to a wrong code', async () => {
    const [player, friend] = [await sleeper(), await arrive(app)]
    const room = await friend.sitBy({ type: 'create_table', withBots: false })
    const { code } = await app.db.gameTable.findUniqueOrThrow({ where: { id: room } })
    const line = await player.comeBack()
    expect(await line.request({ type: 'join_table', code: 'WRONG' })).toEqual({ refused: 'no_such_table' })
    expect(await line.restore()).toMatchObject({ kind: 'seat', table: player.table })
    expect(await line.request({ type: 'join_table', code })).toEqual({ table: room })
    await expectNoRecord(player)
  })

  test('is kept while a host has not let its player in', async () => {
    const [player, host] = [await sleeper(), await arrive(app)]
    const table = await host.sitBy({ type: 'create_table', withBots: true })
    const { code } = await app.db.gameTable.findUniqueOrThrow({ where: { id: table } })
    const line = await player.comeBack()
    expect(await line.request({ type: 'join_table', code })).toEqual({ refused: 'awaiting_approval' })
    expect(await line.restore()).toMatchObject({ kind: 'seat', table: player.table })
    host.command(table, 0, { type: 'admit', account: (await player.visitor.get('/api/me')).body.id, seat: 2 })
    await host.next('step', ({ confirms }) => confirms !== undefined)
    expect(await line.request({ type: 'join_table', code })).toEqual({ table })
    await expectNoRecord(player)
  })

  test('does not stand in the way of deleting the account', async () => {
    const { visitor } = await sleeper()
    expect((await visitor.post('/api/me/delete', {})).status).toBe(204)
  })

  test('closes when its time is up, though nobody asks for it', async () => {
    const player = await sleeper(brief)
    await expectNoRecord(player, brief)
    expect(await brief.db.liveSeat.count()).toBe(0)
  })
})
