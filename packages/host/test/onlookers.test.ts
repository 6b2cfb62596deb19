import { viewFor } from '@seatkeeper/table'
import { tinyGame, tinyTable, tinyWorld } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

async function watched(count = 1, world = tinyWorld()) {
  const setting = await tinyTable({}, world)
  const { clock, table } = setting
  const watch = (account) => world.player(account, { watch: table })
  const fans = Array.from({ length: count }, (_, number) => watch(`fan${number}`))
  await clock.advance(1_500)
  const expectCurrent = (fan) => expect(fan.view).toEqual(viewFor(tinyGame, world.stored(table), null))
  return { ...setting, watch, fans, fan: fans[0], expectCurrent }
}

test('an onlooker follows the moves with no card of their own, and catches up after a cut and a crash', async () => {
  const { world, clock, ann, bob, fan, expectCurrent } = await watched()
  ann.move()
  await clock.advance(100)
  expect(fan.snapshot.place).toMatchObject({ kind: 'onlooker', view: { you: null, game: { hand: [] } } })
  expectCurrent(fan)

  fan.network.refuse()
  bob.move()
  await clock.advance(3_000)
  fan.network.heal()
  await clock.advance(5_000)
  expectCurrent(fan)

  world.crash()
  await world.restart()
  for (const player of [ann, bob]) player.playOn()
  await clock.until(() => fan.snapshot.place.kind === 'result', 120_000)
  expectCurrent(fan)
})

test('someone who comes after the end is shown the result, and a table that never was is refused', async () => {
  const { world, clock, ann, bob, watch, expectCurrent } = await watched(0)
  for (const player of [ann, bob]) player.playOn()
  await clock.until(() => ann.snapshot.place.kind === 'result', 60_000)
  const [late, lost] = [watch('late'), world.player('lost', { watch: 'nowhere' })]
  await clock.advance(100)
  expect(late.snapshot.place.kind).toBe('result')
  expectCurrent(late)
  expect(lost.snapshot.place).toEqual({ kind: 'turned_away', table: 'nowhere', why: 'no_such_table' })
})

test('onlookers write nothing, even by sending a command or by all dropping at once', async () => {
  const { world, clock, table, fans, fan } = await watched(8)
  const steps = world.store.entries(table).length
  expect(fan.client.act({ type: 'leave_match' })).toBe(false)
  const answer = fan.tap.loseNext(({ type }) => type === 'answer')
  fan.tap.socket.send({
    type: 'command',
    command: { table, client: 'c', number: 1, decision: 0, action: { type: 'pause' } },
  })
  expect(await world.run(answer)).toMatchObject({ refusal: { refused: 'not_seated' } })

  for (const { network } of fans) network.refuse()
  await clock.advance(12_000)
  expect(world.store.entries(table)).toHaveLength(steps)
  expect(world.observed.filter(({ type }) => type === 'fault')).toEqual([])
})

test('players and onlookers see how many people watch, after a reconnect too', async () => {
  const { clock, ann, bob, fans, fan, watch } = await watched(3)
  watch(fan.account)
  bob.network.reset()
  await clock.advance(1_500)
  expect([ann, bob, fan].map(({ snapshot }) => snapshot.onlookers)).toEqual([3, 3, 3])
  fans[1].close()
  await clock.advance(1_500)
  expect([ann, bob, fan].map(({ snapshot }) => snapshot.onlookers)).toEqual([2, 2, 2])
})

test('a player cannot watch their own match, and trying takes nothing from their seat', async () => {
  const { clock, ann, watch } = await watched(0)
  const second = watch('ann')
  await clock.advance(100)
  expect(second.snapshot.place).toMatchObject({ kind: 'turned_away', why: 'seated' })
  expect(ann.snapshot.place.kind).toBe('seat')
})

test('past the limit a newcomer is turned away, but an onlooker whose old socket lingers gets back in', async () => {
  const world = tinyWorld()
  world.host = world.newHost({ mostOnlookers: 2 })
  const { clock, fans } = await watched(3, world)
  expect(fans[2].snapshot.place).toMatchObject({ kind: 'turned_away', why: 'full' })
  fans[0].network.reset('client')
  await clock.advance(100)
  expect(fans[0].snapshot).toMatchObject({ state: 'connected', place: { kind: 'onlooker' } })

  fans[1].close()
  await clock.advance(100)
  fans[2].client.playHere()
  await clock.advance(100)
  expect(fans[2].snapshot.place.kind).toBe('onlooker')
})

test('a view and a step are each built once for a crowd, which is told in turns, after the players', async () => {
  let built = 0
  const counted = (name) => (value, viewer, mover) => {
    if (viewer === null) built++
    return tinyGame[name](value, viewer, mover)
  }
  const world = tinyWorld({ game: { ...tinyGame, viewFor: counted('viewFor'), eventFor: counted('eventFor') } })
  const { clock, table, ann } = await watched(0, world)
  const sent = []
  for (let number = 0; number < 120; number++) {
    const identity = { account: `fan${number}`, login: 'login', page: 'page', connection: 1, watch: table }
    const connection = world.host.connect({ send: (message) => sent.push(message), close() {} }, identity)
    connection.receive({ type: 'restore', ask: 1, claim: 'load', hidden: false })
  }
  await clock.advance(100)
  ann.move()
  const steps = () => sent.filter(({ type }) => type === 'step')
  await clock.until(() => steps().length > 0, 1_000)
  expect(steps().length).toBeLessThan(120)
  await clock.advance(100)

  expect(built).toBe(2)
  for (const type of ['synced', 'step']) {
    const messages = sent.filter((message) => message.type === type)
    expect([messages.length, new Set(messages).size, Object.isFrozen(messages[0])]).toEqual([120, 1, true])
  }
})

test('a private table is closed to onlookers until its host opens it, and never shows them its code', async () => {
  const world = tinyWorld()
  const table = await world.openTable(['ann', 'bob'], { code: 'SECRET' })
  const [ann, bob, fan] = [world.player('ann'), world.player('bob'), world.player('fan', { watch: table })]
  const heard = []
  fan.tap.down = (message) => heard.push(message) && message
  async function after(player, on) {
    player.client.act({ type: 'allow_onlookers', on })
    await world.clock.advance(100)
    if (on) fan.client.playHere()
    await world.clock.advance(100)
    return fan.snapshot.place
  }
  await world.clock.advance(100)

  const turnedAway = { kind: 'turned_away', table, why: 'private' }
  expect(await after(bob, true)).toEqual(turnedAway)
  expect(bob.eventsOf('refused')).toMatchObject([{ refusal: { refused: 'host_only' } }])
  expect(await after(ann, true)).toMatchObject({ kind: 'onlooker' })
  expect(await after(ann, false)).toEqual(turnedAway)
  expect(JSON.stringify(heard)).not.toContain('SECRET')
})
