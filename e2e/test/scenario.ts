import { randomInt, randomUUID } from 'node:crypto'
import { tournamentsApi } from '@seatkeeper/api/admin'
import { enterAsGuest, register, remotePlayer } from '@seatkeeper/api/headless'
import { chooseMove } from '@seatkeeper/hearts/bots'
import { hearts } from '@seatkeeper/hearts/rules'
import { bothViews, createTestDatabase, FaultProxy, postgresUrl, TestServer } from '@seatkeeper/testkit'
import { test as base, expect, vi } from 'vitest'

export const password = 'correct horse'

/** Matches of one hand, and bots that do not dawdle. */
export const briskMatches = { standIn: { think: '5ms', after: '1m' }, lobby: { targetScore: 1 } }

export const eventually = (check) => vi.waitUntil(check, { timeout: 45_000, interval: 20 })

/** On PostgreSQL when there is one, since it starts faster and can be read while the server runs. */
export async function launch(settings) {
  const database = postgresUrl ? await createTestDatabase() : undefined
  const server = await TestServer.launch({ settings, databaseUrl: database?.url })
  const close = async () => {
    await server.close()
    await database?.drop()
  }
  return { server, close }
}

export const test = base.extend({
  /** Loads a page behind a fault proxy of its own, as a new guest unless a login is given. */
  // oxlint-disable-next-line no-empty-pattern
  join: async ({}, use) => {
    const players = []
    await use(async (server, login?, options?) => {
      login ??= await enterAsGuest(server.url)
      const network = await FaultProxy.start(server.port)
      const choose = (view) => chooseMove(view, 'simple', (bound) => randomInt(bound))
      const player = remotePlayer(network.url, login, { game: hearts, choose, ...options })
      players.push(Object.assign(player, { network, login }))
      await player.until(({ state }) => state === 'connected' || state === 'failed')
      return player
    })
    for (const player of players) player.close()
    await Promise.all(players.map(({ network }) => network.close()))
  },
})

export async function waitingRoom(host, ...guests) {
  await host.sit({ type: 'create_table', withBots: false })
  for (const guest of guests) await guest.sit({ type: 'join_table', code: host.view.board.code })
}

/** The first player is the host. Bots take the other seats, and everyone is left owing a pass. */
export async function startMatch([host, ...guests]) {
  for (const guest of guests) {
    await guest.until(() => guest.view.board.seq >= host.view.board.seq)
    guest.client.act({ type: 'ready', ready: true })
  }
  await host.until(() => guests.every((guest) => host.view.board.seats[guest.view.you].ready))
  host.client.act({ type: 'start' })
  for (const player of [host, ...guests]) await player.until(() => player.owesMove && player.isSettled)
}

export async function privateMatch(join, server) {
  const players = await Promise.all([join(server), join(server)])
  await waitingRoom(players[0], players[1])
  await startMatch(players)
  return players
}

let queueing = Promise.resolve()

/** Groups queue one after another, so that each gets a table to itself. */
export async function rankedMatch(join, server) {
  const newcomer = async () => join(server, await register(server.url, { name: randomUUID().slice(0, 12), password }))
  const players = await Promise.all(Array.from({ length: 4 }, newcomer))
  const seated = queueing.then(() =>
    Promise.all(players.map((player) => player.sit({ type: 'join_queue', mode: 'ranked' }))),
  )
  queueing = seated.catch(() => {})
  await seated
  return players
}

/** Opens a tournament, and signs up this many new players. */
export async function openTournament({ url }, staff, length) {
  const { id } = await staff.call(tournamentsApi.create, { name: 'The cup', reason: 'A test' })
  const logins = await Promise.all(Array.from({ length }, (_, n) => register(url, { name: `Entrant ${n}`, password })))
  for (const { cookie } of logins) {
    const headers = { cookie, 'content-type': 'application/json' }
    await fetch(`${url}/api/tournaments/${id}/entry`, { method: 'POST', headers, body: '{"entered":true}' })
  }
  return { id, logins }
}

/** A `GET` as the player's browser would send it. */
export const read = async (server, { login }, path) =>
  (await fetch(server.url + path, { headers: { cookie: login.cookie } })).json()

export const presenceOf = (player, seenBy) => seenBy.view.board.seats[player.view.you].presence

/** The events of this type in the steps that a player has applied. */
export const seen = (player, type) =>
  player.eventsOf('step').flatMap(({ step }) => step.events.filter((event) => event.type === type))

export async function expectConverged(players) {
  for (const player of players) {
    await player.until(() => player.isSettled)
    const { own, server } = await bothViews(player)
    expect(own).toEqual(server)
  }
}

/** How every scenario ends: each client has the server's view, and the match can be finished. */
export async function finish(players) {
  await expectConverged(players)
  for (const player of players) player.playOn()
  for (const player of players) {
    await player.until(({ place }) => place.kind === 'result', 50_000)
    expect(player.view.board.phase.ending.kind).toBe('finished')
  }
  await expectConverged(players)
}

/** Plays until the table rests on one of these players' turns, with cards on it and a trick already taken. */
export async function playIntoTrick(players) {
  const allSeeTheSame = () =>
    players.every((player) => player.isSettled && player.view.board.seq === players[0].view.board.seq)
  for (;;) {
    const next = await eventually(() => allSeeTheSame() && players.find((player) => player.owesMove))
    const { tricks, trick } = next.view.game
    if (tricks.length > 0 && trick.length > 0) return
    next.move()
  }
}
