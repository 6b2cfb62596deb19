import { botTable, matchPage, profile } from '@seatkeeper/api/accounts'
import { roomsApi } from '@seatkeeper/api/admin'
import { playerStatistics } from '@seatkeeper/api/statistics'
import { describe, expect, test } from 'vitest'
import { tallyMatches } from '../src/features/player-statistics/tally.ts'
import { expire } from '../src/features/retention/expire.ts'
import { engines, sharedApp } from './fixture.ts'
import { leave, patientSettings } from './matches.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'
import { act, move, playToEnd, stateAt } from './solo.ts'
import { newAdmin } from './staff.ts'

describe.each(engines)('playing against bots, on %s', async (engine) => {
  const app = await sharedApp({ engine, settings: { ...patientSettings, table: { nextHand: '0s' } } })
  const admin = await newAdmin(app)
  const withBots = (game, options) => {
    return { type: 'create_table', game, withBots: true, allowsTakeBacks: true, choices: options && { options } }
  }
  const statisticsOf = ({ visitor, account }, game) =>
    visitor.read(`/api/players/${account}/statistics?game=${game}`, playerStatistics)
  const tallied = (id) => eventually(() => app.db.gameTable.count({ where: { id, tallied: true } }))

  test('starts with what the account saved for that game, unless the rules no longer take it', async () => {
    const ada = await arrive(app)
    const path = '/api/me/bot-table?game=dou-dizhu'
    const saved = { botLevel: 'simple', options: { hands: 3 } }
    expect((await ada.visitor.send('PUT', path, { ...saved, options: { hands: 0 } })).status).toBe(400)
    await ada.visitor.send('PUT', path, saved)
    const table = await ada.sitBy(withBots('dou-dizhu'))
    expect(stateAt(app, table).board).toMatchObject(saved)
    expect(await ada.visitor.read('/api/me/bot-table', botTable)).toMatchObject({ botLevel: 'intermediate' })
    expect((await ada.visitor.get('/api/me/export')).body.botTables).toEqual([{ game: 'dou-dizhu', ...saved }])
    await leave(app, ada, table)

    const where = { accountId: ada.account }
    await app.db.botTable.updateMany({ where, data: { options: { gone: true } } })
    const next = await ada.sitBy(withBots('dou-dizhu'))
    expect(stateAt(app, next).board).toMatchObject({ botLevel: 'simple', options: { hands: 6 } })
    await leave(app, ada, next)
    await ada.visitor.post('/api/me/delete', {})
    expect(await app.db.botTable.count({ where })).toBe(0)
  })

  test('a move is taken back after a restart, and the match is marked and counts for nothing', async () => {
    const ada = await arrive(app)
    const table = await ada.sitBy(withBots('hearts'))
    const { hand } = stateAt(app, table).game.holdings[0]
    await move(app, ada, table)
    await app.restart()
    const back = await RawSocket.open(app.url, ada.visitor)
    await back.restore()
    await act(app, back, table, { type: 'take_back', what: 'move' })
    expect(stateAt(app, table).game.holdings[0]).toMatchObject({ hand, passed: [] })
    await playToEnd(app, back, table)
    await tallied(table)

    expect((await ada.visitor.read('/api/me/matches', matchPage)).items).toMatchObject([{ practice: true }])
    expect(await admin.call(roomsApi.read, { id: table })).toMatchObject({ status: 'finished', practice: true })
    expect(await ada.visitor.read('/api/me/profile', profile)).toMatchObject({ finished: 0 })
    expect(await statisticsOf(ada, 'hearts')).toEqual({ totals: {}, recent: [] })
  })

  test('the last deal of a match is played again by its own player alone', async () => {
    const [ada, ben] = [await arrive(app), await arrive(app)]
    const table = await ada.sitBy(withBots('hearts'))
    const { hand } = stateAt(app, table).game.holdings[0]
    await playToEnd(app, ada, table)
    expect(await ben.request({ type: 'same_deal', table })).toEqual({ refused: 'not_found' })
    const again = await ada.sitBy({ type: 'same_deal', table })
    expect(stateAt(app, again).game.holdings[0].hand).toEqual(hand)
    await app.server.effects.drain()
    const { items } = await ada.visitor.read('/api/me/matches', matchPage)
    expect(items.map(({ practice }) => practice)).toEqual([true, false])
  })

  test.each([
    ['hearts', { target: 27 }],
    ['dou-dizhu', { hands: 2 }],
  ])('a match of %s is counted once, and outlives its journal', async (game, options) => {
    const ada = await arrive(app)
    const table = await ada.sitBy(withBots(game, options))
    await playToEnd(app, ada, table)
    const tally = () => tallyMatches(app.server)
    await Promise.allSettled([tally(), tally()])
    await tallied(table)
    const { sheet } = (await app.server.journal.load(table)).checkpoint.game.public
    const { score, place } = await app.db.participant.findFirst({ where: { tableId: table } })
    await expire(app.db, { ...app.server.settings.retention, journals: 0 }, Date.now() + 1)
    expect(await app.server.journal.loadAll(table)).toEqual([])

    const { totals, recent } = await statisticsOf(ada, game)
    expect(totals).toMatchObject({ matches: 1, won: Number(place === 1), hands: sheet.length, points: score })
    expect(recent).toEqual([totals])
    expect((await ada.visitor.get('/api/me/export')).body.statistics).toMatchObject([{ game, totals }])
    await ada.visitor.post('/api/me/delete', {})
    expect(await app.db.playerStatistics.count({ where: { accountId: ada.account } })).toBe(0)
  })
})
