import { abandonsApi, overviewApi, playersApi, roomsApi, tournamentsApi } from '@seatkeeper/api/admin'
import { register, remotePlayer } from '@seatkeeper/api/headless'
import { apply } from '@seatkeeper/table'
import { highCard, highCardBot } from '@seatkeeper/table/high-card'
import { describe, expect, onTestFinished, test } from 'vitest'
import { registry } from '../src/club/games/registry.ts'
import { engines, sharedApp, startApp } from './fixture.ts'
import { eventually } from './raw-socket.ts'
import { newAdmin, newLogin, reason } from './staff.ts'

/** Two seats, the highest score wins, and no option `target`. */
const duel = (version) => ({ ...highCard(2), id: 'duel', version, title: { en: 'Duel' } })
const withDuel = (...versions) => [
  ...registry,
  ...versions.map((version) => ({ rules: duel(version), bots: { choose: highCardBot } })),
]
const settings = {
  standIn: { think: '0s' },
  faults: { stall: '10m' },
  lobby: { quickPlayWait: '100ms' },
  tournaments: { break: '0s' },
}

async function arrive(app) {
  const login = await register(app.url, newLogin())
  const player = remotePlayer(app.url, login, { game: [duel(1), duel(2)], choose: highCardBot })
  onTestFinished(() => player.close())
  const send = async (path, body) => {
    const answer = await app.visitor().send(body ? 'POST' : 'GET', path, body, { cookie: login.cookie })
    return answer.body
  }
  await player.until(() => player.isSettled)
  return Object.assign(player, { send })
}

async function finish(...players) {
  for (const player of players) player.playOn()
  for (const player of players) await player.until(({ place }) => place.kind === 'result')
}

describe.each(engines)('a two-seat game in which the highest score wins, on %s', async (engine) => {
  const app = await sharedApp({ engine, settings, games: withDuel(1) })
  const admin = await newAdmin(app)
  const ranked = { type: 'join_queue', mode: 'ranked', game: 'duel' }

  test('has quick play, a friend’s table with its own options, and a rematch', async () => {
    const [ada, ben] = [await arrive(app), await arrive(app)]
    await ada.sit({ ...ranked, mode: 'casual' })
    expect(ada.view.board.seats.map(({ kind }) => kind).toSorted()).toEqual(['bot', 'human'])
    await finish(ada)
    ada.stopPlaying()

    const table = await ben.sit({
      type: 'create_table',
      game: 'duel',
      withBots: true,
      choices: { options: { cards: 1 } },
    })
    expect(ben.view.game.hand).toHaveLength(1)
    await finish(ben)
    ben.stopPlaying()
    await ben.sit({ type: 'rematch', table })
    expect(ben.view.board).toMatchObject({ game: { id: 'duel', version: 1 }, options: { cards: 1 } })
    await finish(ben)
    expect(await ada.client.request({ ...ranked, game: 'chess' })).toEqual({
      refused: 'not_found',
      detail: 'no_such_game',
    })
  })

  test('has a queue, a rating and a leaderboard of its own, and a replay', async () => {
    const [ada, ben, other] = [await arrive(app), await arrive(app), await arrive(app)]
    await other.client.request({ type: 'join_queue', mode: 'ranked' })
    const [table] = await Promise.all([ada.sit(ranked), ben.sit(ranked)])
    await finish(ada, ben)
    expect(other.snapshot.place.kind).toBe('lobby')

    expect((await ada.send(`/api/matches/${table}/ratings`)).settled).toBe(true)
    const { game, you } = ada.view
    const rating = 1500 + 16 * Math.sign(game.scores[you] - game.scores[1 - you])
    expect(await ada.send('/api/me')).toMatchObject({ rating: 1500, ratings: { hearts: 1500, duel: rating } })
    expect((await ada.send('/api/leaderboard?game=duel')).you).toMatchObject({ rating, matches: 1 })
    expect(await ada.send('/api/leaderboard')).toMatchObject({ items: [], you: null })
    expect(await ada.send('/api/me/profile?game=duel')).toMatchObject({ rating, finished: 1 })
    expect(await ada.send('/api/me/profile')).toMatchObject({ rating: 1500, finished: 0, ratings: [] })

    const { steps } = await ada.send(`/api/matches/${table}/replay`)
    const replayed = steps.reduce((state, step) => apply(duel(1), state, { ...step, notes: [] }), null)
    expect(replayed.game.scores).toEqual(game.scores)
  })

  test('takes a penalty from its own rating, bans from every game, and is read truly in the console', async () => {
    const pair = [await arrive(app), await arrive(app)]
    const [table] = await Promise.all(pair.map((player) => player.sit(ranked)))
    for (const player of pair.toSorted((a, b) => a.view.you - b.view.you)) {
      await player.until(() => player.owesMove)
      player.move()
    }
    await pair[0].until(() => pair[0].isSettled && pair[0].view.game.played.length === 2)
    const leader = pair.find(({ view }) => pair[0].view.game.scores[view.you] === 1)
    expect((await admin.call(roomsApi.list, { player: table })).rows).toMatchObject([{ game: 'duel' }])
    leader.client.act({ type: 'leave_match' })

    const { gist } = await eventually(
      async () => (await admin.call(abandonsApi.list, { player: leader.account })).rows[0],
    )
    expect(gist.standing).toEqual({ place: 'first', by: 1 })
    expect((await admin.call(playersApi.read, { id: leader.account })).ratings).toEqual({
      hearts: 1500,
      'dou-dizhu': 1500,
      duel: 1450,
    })
    expect(await leader.client.request({ type: 'join_queue', mode: 'ranked' })).toEqual({ refused: 'banned' })
    for (const [order, sign] of [
      ['asc', 1],
      ['desc', -1],
    ]) {
      const { rows, total } = await admin.call(playersApi.list, { game: 'duel', sort: 'rating', order })
      const ratings = rows.map((row) => row.ratings.duel)
      expect(ratings).toEqual(ratings.toSorted((a, b) => sign * (a - b)))
      expect(new Set(rows.map(({ id }) => id)).size).toBe(total)
    }
    await finish(pair.find((player) => player !== leader))
  })

  test('has a tournament, in which the higher score of each two goes on', async () => {
    const { id } = await admin.call(tournamentsApi.create, { name: 'Duels', game: 'duel', reason })
    for (const entrant of await Promise.all([1, 2, 3, 4].map(() => arrive(app)))) {
      await entrant.send(`/api/tournaments/${id}/entry`, { entered: true })
      entrant.playOn()
    }
    await admin.call(tournamentsApi.start, { id, reason })
    await eventually(async () => (await admin.call(tournamentsApi.read, { id })).status === 'finished')
    const { heats } = await admin.call(tournamentsApi.read, { id })
    expect(heats.map(({ players }) => players.map(({ outcome }) => outcome))).toEqual([
      ['advanced', 'eliminated'],
      ['advanced', 'eliminated'],
      ['won', 'eliminated'],
    ])
    for (const { players } of heats) expect(players[0].score).toBeGreaterThanOrEqual(players[1].score)
  })
})

describe('a table whose game a server does not know', () => {
  async function stranded() {
    const app = await startApp({ settings, games: withDuel(1) })
    onTestFinished(() => app.close())
    const [admin, ada] = [await newAdmin(app), await arrive(app)]
    const table = await ada.sit({ type: 'create_table', game: 'duel', withBots: true })
    await app.restart(withDuel(2))
    expect(await admin.call(overviewApi.troubles, {})).toMatchObject([
      { kind: 'unknown', table, reason: 'The game duel, version 1, is not known here' },
    ])
    return { app, admin, ada, table }
  }

  test('is left alone, and goes on under its own version once that is known again', async () => {
    const { app, ada, table } = await stranded()
    await app.restart(withDuel(1, 2))
    await finish(ada)
    expect(ada.view.board).toMatchObject({ id: table, game: { version: 1 }, phase: { ending: { kind: 'finished' } } })
    await ada.sit({ type: 'create_table', game: 'duel', withBots: false })
    expect(ada.view.board.game.version).toBe(2)
  })

  test('can be voided, which frees its players', async () => {
    const { admin, ada, table } = await stranded()
    await admin.call(roomsApi.void, { id: table, reason })
    await ada.until(({ place }) => place.kind === 'lobby')
    expect(await admin.call(overviewApi.troubles, {})).toEqual([])
  })
})
