import { costOfLeaving, standing } from '@seatkeeper/api/discipline'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { sharedApp, startApp } from './fixture.ts'
import { abandonsOf, deal, leave, newcomers, patientSettings, ratingOf, setRating } from './matches.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'

const app = await sharedApp({ settings: patientSettings })
const { discipline, effects, tables } = app.server
const [minute, day] = [60_000, 86_400_000]

async function matchOf(player, mode, changes?) {
  return deal(app, mode, [player, await arrive(app)], changes)
}
const abandon = async (player, mode, changes?) => leave(app, player, await matchOf(player, mode, changes))

async function playerWith(earlier) {
  const [player] = await newcomers(app, 1)
  for (const mode of earlier) await abandon(player, mode)
  return player
}

const banOf = ({ at, penalty }) => (penalty.banEndsAt ?? at) - at
const pardon = ({ id }) =>
  discipline.transact((work) => discipline.penalties.pardon(work, id, { by: 'Mod', reason: 'Fair' }))
const queue = (player, mode) => player.request({ type: 'join_queue', mode })
const ranked = (count) => Array(count).fill('ranked')

describe("the policy's worked examples", () => {
  test.each([
    ['the first, ranked', [], 'ranked', 0, 50, 5 * minute],
    ['the third in a week, ranked', ranked(2), 'ranked', 1, 50, 5 * minute],
    ['the fourth in a week, ranked', ranked(3), 'ranked', 2, 100, 10 * minute],
    ['the sixth in a week, ranked', ranked(5), 'ranked', 3, 250, 25 * minute],
    ['the fourth in a week, in a tournament', ranked(3), 'tournament', 2, 200, day],
    ['a ranked one after three casual ones', ['casual', 'casual', 'casual'], 'ranked', 2, 100, 10 * minute],
    ['a casual one, whatever came before', ranked(3), 'casual', 2, 0, 0],
  ])('%s costs what was shown before leaving', async (_, earlier, mode, level, deduction, ban) => {
    const player = await playerWith(earlier)
    const [rating, because] = [await ratingOf(player), (await abandonsOf(player)).map(({ id }) => id).toReversed()]
    const table = await matchOf(player, mode)
    const disqualified = mode === 'tournament'
    const shown = await player.visitor.read('/api/me/cost-of-leaving', costOfLeaving)
    expect(shown).toMatchObject({ level, deduction, ban, disqualified })

    const record = await leave(app, player, table)
    expect(record).toMatchObject({
      kind: 'counted',
      cause: 'left',
      penalty: { level, deducted: deduction, disqualified, because },
    })
    expect(banOf(record)).toBe(ban)
    expect(record.penalty.countsUntil).toBe(record.at + 7 * day)
    expect(await ratingOf(player)).toBe(rating - deduction)
  })

  test('after three earlier ones, of which one is pardoned, a ranked one is level 1', async () => {
    const player = await playerWith(ranked(3))
    await pardon((await abandonsOf(player))[1])
    const record = await abandon(player, 'ranked')
    expect([record.penalty.level, record.penalty.deducted, banOf(record)]).toEqual([1, 50, 5 * minute])
  })

  test.each([
    ['exactly 7 days', 7 * day, [1, 50, 5 * minute]],
    ['a millisecond under 7 days', 7 * day - 1, [2, 100, 10 * minute]],
  ])('three earlier ones, of which one is %s old, then a ranked one', async (_, age, expected) => {
    const player = await playerWith(ranked(3))
    const [{ id }] = await abandonsOf(player)
    const table = await matchOf(player, 'ranked')
    // The instant of the abandon is known only once its step is stored, just before it is judged.
    vi.spyOn(discipline.penalties, 'impose').mockImplementationOnce(async (work, ...rest) => {
      await work.tx.abandon.update({ where: { id }, data: { at: new Date(work.at - age) } })
      return discipline.penalties.impose(work, ...rest)
    })
    const record = await leave(app, player, table)
    expect([record.penalty.level, record.penalty.deducted, banOf(record)]).toEqual(expected)
  })

  test('a rating of 30 goes to 0, and a pardon gives back 30, once', async () => {
    const player = await playerWith([])
    await setRating(app, player, 30)
    const record = await abandon(player, 'ranked')
    expect(await ratingOf(player)).toBe(0)
    await pardon(record)
    expect(await pardon(record)).toMatchObject({ refused: 'conflict' })
    expect(await ratingOf(player)).toBe(30)
    const ledger = await app.db.ratingChange.findMany({ where: { accountId: player.account }, orderBy: { at: 'asc' } })
    expect(ledger).toMatchObject([
      { reason: 'penalty', delta: -30, rating: 0 },
      { reason: 'refund', delta: 30, rating: 30 },
    ])
  })

  test('after a restart, tournament players who never return are excused, with no deduction or ban', async () => {
    const own = await startApp({ settings: { ...patientSettings, modes: { tournament: { disconnection: '2s' } } } })
    onTestFinished(() => own.close())
    const players = await newcomers(own, 2)
    await deal(own, 'tournament', players)
    await own.restart()
    await eventually(async () => (await own.db.liveSeat.count()) === 0)
    expect(await own.db.abandon.findMany()).toMatchObject([{ kind: 'excused' }, { kind: 'excused' }])
    expect([await own.db.penalty.count(), await own.db.ratingChange.count()]).toEqual([0, 0])
  })
})

describe('an abandon that does not count', () => {
  test('at a private table, or with no other human, is a warning, and raises no level', async () => {
    const player = await playerWith([])
    const records = [
      await abandon(player, 'casual', { code: 'ABCDEF' }),
      await leave(app, player, await deal(app, 'casual', [player])),
      await leave(app, player, await deal(app, 'tournament', [player])),
    ]
    const warning = { deducted: 0, banEndsAt: null, disqualified: false, countsUntil: null }
    for (const record of records) expect(record).toMatchObject({ kind: 'harmless', penalty: warning })
    expect((await abandon(player, 'ranked')).penalty.level).toBe(0)
  })

  test('keeps its original record when pardoned, and later penalties stand', async () => {
    const player = await playerWith(ranked(4))
    const [latest, , , first] = await abandonsOf(player)
    await pardon(first)
    expect(await app.db.abandon.findUnique({ where: { id: first.id } })).toMatchObject({
      kind: 'pardoned',
      originalKind: 'counted',
    })
    expect((await abandonsOf(player))[0]).toEqual(latest)
    expect(await ratingOf(player)).toBe(1500 - 50 - 50 - 100)
  })

  test.each([
    ['deserted', 'counted', 1450],
    ['moderator', 'pardoned', 1500],
    ['error', 'pardoned', 1500],
  ])('at a table that is void (%s) is %s', async (by, kind, rating) => {
    const [first, last] = await newcomers(app, 2)
    const table = await deal(app, 'ranked', [first, last])
    await leave(app, first, table)
    if (by === 'deserted') await leave(app, last, table)
    else await tables.submit(table, { type: 'void', by, reason: 'Broken' })
    await effects.drain()
    expect(await abandonsOf(first)).toMatchObject([{ kind }])
    expect(await ratingOf(first)).toBe(rating)
  })
})

describe('a matchmaking ban', () => {
  test('blocks quick play and ranked, leaves private tables open, and is shown even once dismissed', async () => {
    const player = await playerWith(['ranked'])
    const [{ id, table }] = await abandonsOf(player)
    expect([await queue(player, 'casual'), await queue(player, 'ranked')]).toEqual([
      { refused: 'banned' },
      { refused: 'banned' },
    ])
    await player.visitor.post(`/api/me/standing/${id}/dismiss`)
    expect((await player.visitor.read('/api/me/standing', standing)).abandons).toMatchObject([{ table, inForce: true }])
    expect(await player.request({ type: 'create_table', withBots: false })).toHaveProperty('table')
  })

  test('overlaps with another, and ends only when both have run out or been lifted', async () => {
    const player = await playerWith(ranked(2))
    const [later, earlier] = await abandonsOf(player)
    expect(banOf(later)).toBe(5 * minute)
    await pardon(later)
    expect(await queue(player, 'ranked')).toEqual({ refused: 'banned' })
    await app.db.penalty.update({ where: { id: earlier.id }, data: { banEndsAt: new Date() } })
    expect(await queue(player, 'ranked')).toEqual({})
  })
})

describe('an appeal', () => {
  const appeal = ({ visitor }, { id }, text = 'My train entered a tunnel') =>
    visitor.post(`/api/penalties/${id}/appeal`, { text })

  test('is taken once, of two sent together too, and not again after it is turned down', async () => {
    const player = await playerWith(['ranked'])
    const [record] = await abandonsOf(player)
    const answers = await Promise.all([appeal(player, record), appeal(player, record)])
    expect(answers.map(({ body }) => body.refused ?? 'taken').toSorted((a, b) => a.localeCompare(b))).toEqual([
      'already_appealed',
      'taken',
    ])
    const decision = { outcome: 'upheld', reply: 'No', handler: { id: 'mod', name: 'Mod' } }
    await discipline.transact((work) => discipline.appeals.decide(work, record.id, decision))
    expect((await appeal(player, record)).body).toEqual({ refused: 'already_appealed' })
    expect(await ratingOf(player)).toBe(1450)
  })

  test("that is blank, too long or for another's penalty is refused, and does not use up the one", async () => {
    const [player, stranger] = [await playerWith(['ranked']), await playerWith([])]
    const [record] = await abandonsOf(player)
    expect((await appeal(stranger, record)).body).toEqual({ refused: 'not_found' })
    for (const text of [' \n', 'x'.repeat(1001)]) expect((await appeal(player, record, text)).status).toBe(400)
    expect((await appeal(player, record, ' 火车\r\n进了隧道\0')).body).toMatchObject({ text: '火车\n进了隧道' })
  })
})

test('in a tournament another login is refused the seat, even when it confirms', async () => {
  const player = await playerWith([])
  await matchOf(player, 'tournament')
  const visitor = app.visitor()
  await visitor.logIn((await player.visitor.get('/api/me')).body.name)
  const phone = await RawSocket.open(app.url, visitor)
  expect(await phone.restore('confirm')).toMatchObject({ kind: 'elsewhere', heldBy: 'other_login_in_tournament' })
})
