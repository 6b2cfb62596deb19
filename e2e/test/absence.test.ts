import { logIn } from '@seatkeeper/api/headless'
import { tableTime, timeLeftAway } from '@seatkeeper/table'
import { afterAll, describe, expect } from 'vitest'
import {
  briskMatches,
  eventually,
  finish,
  launch,
  password,
  presenceOf,
  rankedMatch,
  read,
  seen,
  test,
} from './scenario.ts'

const { server, close } = await launch({
  ...briskMatches,
  reconnect: { seatedEvery: '200ms' },
  modes: { ranked: { decision: '15s', disconnection: '6s', total: '8s' } },
  // A busy machine must not bring grace, which would excuse what these tests expect to count.
  // Nor must the drops of the tests beside them.
  faults: { stall: '1m', nodeOutageAtLeast: 1000 },
})
afterAll(close)

const abandonsOf = async (player) => (await read(server, player, '/api/me/abandons')).items

async function expectOnePenalty(player, cause) {
  await player.until(({ place }) => place.kind === 'out')
  expect(player.snapshot.place.exit).toMatchObject({ how: 'abandoned', cause })
  expect(await player.client.request({ type: 'join_queue', mode: 'ranked' })).toEqual({ refused: 'banned' })
  expect(await abandonsOf(player)).toMatchObject([{ cause, kind: 'counted', penalty: { deducted: 50 } }])
  expect(await read(server, player, '/api/me')).toMatchObject({ rating: 1450 })
}

/** Cuts a player off until a witness sees that they have been away this long, or have abandoned. */
async function stayAway(player, witness, duration) {
  const seat = player.view.you
  player.network.refuse()
  await eventually(() => {
    const { seats, clock } = witness.view.board
    const { kind, since } = seats[seat].presence
    return (
      kind === 'abandoned' ||
      (kind === 'disconnected' && tableTime(clock, witness.client.serverNow()) - since >= duration)
    )
  })
  player.network.heal()
  player.client.reconnectNow()
  await witness.until(({ place }) => place.view.board.seats[seat].presence.kind !== 'disconnected')
}

describe.concurrent('at a ranked table', () => {
  test('many short absences that pass the total are an abandon', async ({ join }) => {
    const [ann, ...others] = await rankedMatch(join, server)
    const [witness] = others
    const seat = ann.view.you
    let absences = 0
    for (; witness.view.board.seats[seat].presence.kind !== 'abandoned'; absences++) await stayAway(ann, witness, 2000)
    expect(absences).toBeGreaterThan(1)
    await expectOnePenalty(ann, 'total')
    await finish(others)
  })

  test('whoever is back before the limit is seated with no penalty, and whoever is back after it has abandoned', async ({
    join,
  }) => {
    const [early, late, ...others] = await rankedMatch(join, server)
    await Promise.all([stayAway(early, others[0], 3000), stayAway(late, others[0], 6000)])
    await expectOnePenalty(late, 'disconnection')
    await finish([early, ...others])
    expect(await abandonsOf(early)).toEqual([])
    const { absences } = await read(server, early, '/api/me/export')
    expect(absences).toContainEqual(
      expect.objectContaining({
        reason: 'socket_error',
        ending: 'returned',
        report: expect.objectContaining({ reason: 'socket_error' }),
      }),
    )
  })

  test('a player who is connected and never moves is put on autoplay, and abandons when the total is spent', async ({
    join,
  }) => {
    const [idle, ...others] = await rankedMatch(join, server)
    const seat = idle.view.you
    for (const player of others) player.move()
    await idle.until(() => seen(idle, 'stood_in').length > 0)
    const { seats, rules, clock, at } = idle.view.board
    expect(seats[seat].presence.kind).toBe('here')
    expect(timeLeftAway(seats[seat], rules, tableTime(clock, at))).toBeLessThan(8000)
    await expectOnePenalty(idle, 'total')
    await finish(others)
  })

  test('when all four lose their connections together, whoever returns resumes, and nobody is penalised', async ({
    join,
  }) => {
    const players = await rankedMatch(join, server)
    const [ann, bob, ...gone] = players
    for (const { network } of players) network.refuse()
    await eventually(() => players.every(({ snapshot }) => snapshot.outage?.shown))
    for (const { network } of [ann, bob]) network.heal()
    await ann.until(() => gone.every((player) => presenceOf(player, ann).kind === 'abandoned'))
    await finish([ann, bob])
    for (const player of gone) {
      await eventually(async () => (await abandonsOf(player)).length > 0)
      expect(await abandonsOf(player)).toMatchObject([{ kind: 'excused', penalty: null }])
      expect(await read(server, player, '/api/me')).toMatchObject({ rating: 1500 })
    }
  })

  test('another device is refused the seat until the player confirms, and the first is then told', async ({ join }) => {
    const [ann, ...others] = await rankedMatch(join, server)
    const phone = await join(server, await logIn(server.url, { name: ann.login.me.name, password }))
    expect(phone.snapshot.place).toMatchObject({ kind: 'elsewhere', heldBy: 'other_login' })
    expect(await phone.client.request({ type: 'create_table', withBots: true })).toEqual({ refused: 'already_seated' })
    expect(ann.snapshot.place.kind).toBe('seat')

    phone.client.playHere()
    await phone.until(({ place }) => place.kind === 'seat')
    await ann.until(({ place }) => place.kind === 'elsewhere')
    await finish([phone, ...others])
  })
})
