import { Ticket } from '@seatkeeper/api'
import { register } from '@seatkeeper/api/headless'
import { steadyClock } from '@seatkeeper/protocol'
import { tableTime } from '@seatkeeper/table'
import { ProcessClock, traces } from '@seatkeeper/testkit'
import { afterAll, describe, expect } from 'vitest'
import {
  briskMatches,
  eventually,
  expectConverged,
  finish,
  launch,
  password,
  presenceOf,
  privateMatch,
  seen,
  startMatch,
  test,
  waitingRoom,
} from './scenario.ts'

// The heartbeat keeps its real times.
const { server, close } = await launch({
  ...briskMatches,
  modes: { casual: { decision: '2m' } },
  table: { waitingSeat: '8s' },
  storage: { ringSize: 25 },
  // The tests run side by side, and their drops together are no outage.
  faults: { nodeOutageAtLeast: 1000 },
})
afterAll(close)

const isStep = ({ type }) => type === 'step'
const movesOf = (player, seenBy) => seen(seenBy, 'moved').filter(({ seat }) => seat === player.view.you)

describe.concurrent('on real sockets', () => {
  test.for([
    ['only the way up fails', (network) => network.blackHole('up')],
    ['only the way down fails', (network) => network.blackHole('down')],
    ['only the client sees the close', (network) => (network.reset('client'), network.blackHole())],
    ['only the server sees the close', (network) => (network.reset('server'), network.blackHole())],
  ])('when %s, both sides notice, and the player returns', async ([, fault], { join }) => {
    const [ann, bob] = await privateMatch(join, server)
    fault(ann.network)
    await ann.until(({ state }) => state === 'reconnecting')
    await bob.until(() => presenceOf(ann, bob).kind === 'disconnected')
    ann.network.heal()
    await bob.until(() => presenceOf(ann, bob).kind === 'here')
    await finish([ann, bob])
  })

  test('a drop just after sitting down, before any step or answer, restores the one seat', async ({ join }) => {
    const [ann, bob] = await Promise.all([join(server), join(server)])
    await waitingRoom(ann)
    bob.network.blackHole('down')
    const sitting = bob.sit({ type: 'join_table', code: ann.view.board.code })
    await ann.until(() => seen(ann, 'seated').length > 0)
    bob.network.heal()
    expect(await sitting).toBe(ann.view.board.id)
    await startMatch([ann, bob])
    expect(seen(ann, 'seated')).toHaveLength(1)
    await finish([ann, bob])
  })

  test('drops at each stage of the reconnect, three times over, miss nothing and apply nothing twice', async ({
    join,
  }) => {
    const [ann, bob] = await privateMatch(join, server)
    const stages = Array(3).fill(['reconnecting', 'restoring', 'syncing']).flat()
    const unsubscribe = ann.client.on(({ trace }) => {
      if (trace?.to !== stages[0] || stages.length === 0) return
      stages.shift()
      ann.network.reset()
    })
    ann.network.reset()
    ann.move()
    bob.move()
    await eventually(() => {
      if (ann.isSettled) ann.network.reset()
      return stages.length === 0
    })
    unsubscribe()
    await eventually(() => ann.isSettled && presenceOf(ann, bob).kind === 'here' && ann.network.open === 1)
    ann.playOn()
    bob.playOn()
    await ann.until(({ place }) => place.kind === 'result')
    await finish([ann, bob])
    const applied = ann.eventsOf('step').map(({ step }) => step.seq)
    expect(applied).toEqual(applied.map((_, index) => applied[0] + index))
    expect(movesOf(ann, bob)).toHaveLength(14)
  })

  test("an old socket's close, arriving after the new socket is seated, changes nothing", async ({ join }) => {
    const [ann, bob] = await privateMatch(join, server)
    ann.network.reset('client')
    await ann.until(() => ann.eventsOf('reconnected').length > 0 || !ann.isSettled)
    await expectConverged([ann])
    ann.network.heal()
    await finish([ann, bob])
    expect(seen(bob, 'dropped')).toEqual([])
    expect(traces(ann, 'drop')).toHaveLength(1)
  })

  test("an earlier attempt's restore, arriving after a later one's, changes nothing", async ({ join }) => {
    const [ann, bob] = await privateMatch(join, server)
    const said = []
    const handshake = { protocol: 1, page: ann.page.id, connection: 0 }
    const restore = { type: 'restore', ask: 1, table: ann.view.board.id, claim: 'load', hidden: false }
    await new Promise((closed) => {
      const late = ann.options.dial(
        { handshake, crowded: false },
        { opened: () => late.send(restore), received: (message) => said.push(message), closed },
      )
    })
    // The account's news goes to each of its sockets, seated or not.
    expect(said.filter(({ type }) => type !== 'notice')).toEqual([{ type: 'bye', code: 'superseded' }])
    await finish([ann, bob])
    expect([...seen(bob, 'dropped'), ...traces(ann, 'drop')]).toEqual([])
  })

  test('ten drops in one hand leak no timer, listener or socket', async ({ join }) => {
    const [ann, bob] = await privateMatch(join, server)
    const held = () => ({ timers: ann.clock.pending, listeners: ann.page.listeners.size, sockets: ann.network.open })
    const before = held()
    bob.playOn()
    for (let drops = 1; drops <= 10; drops++) {
      await ann.until(() => ann.owesMove && ann.isSettled)
      ann.move()
      ann.network.reset()
      await eventually(() => ann.eventsOf('reconnected').length === drops && ann.isSettled)
    }
    await eventually(() => ann.network.open <= before.sockets)
    expect(held()).toEqual(before)
    await finish([ann, bob])
    expect(movesOf(ann, bob)).toHaveLength(14)
    ann.close()
    await eventually(() => ann.network.open === 0)
    expect(held()).toEqual({ timers: 0, listeners: 0, sockets: 0 })
  })

  test.for([
    [
      'a lost step is found by the gap',
      'gap',
      (ann, bob) => {
        // Without a heartbeat's answer to find it first.
        const lost = [isStep]
        ann.tap.down = (message) =>
          lost[0]?.(message)
            ? void lost.pop()
            : message.type === 'beat' && !traces(ann, 'sync')[0]
              ? undefined
              : message
        bob.move()
        bob.client.act({ type: 'pause' })
      },
    ],
    [
      'a lost last step is found by the heartbeat',
      'behind',
      (ann, bob) => {
        void ann.tap.loseNext(isStep)
        bob.move()
      },
    ],
    ['a corrupted view is found by its hash', 'hash', (ann) => ann.view.game.hand.pop()],
  ])('%s, and repaired', async ([, because, fault], { join }) => {
    const [ann, bob] = await privateMatch(join, server)
    await ann.until(() => ann.view.game.hasPassed.filter(Boolean).length === 2)
    fault(ann, bob)
    await eventually(() => traces(ann, 'sync').length > 0 && traces(ann, 'catch_up').length > 1)
    expect(traces(ann, 'sync')[0].because).toBe(because)
    await bob.until(() => bob.isSettled)
    if (bob.view.board.clock.pause) bob.client.act({ type: 'resume' })
    await finish([ann, bob])
  })

  test('a client that is further behind than the ring gets the whole view', async ({ join }) => {
    const [ann, bob] = await privateMatch(join, server)
    ann.client.act({ type: 'autoplay', on: true })
    await ann.until(() => ann.isSettled)
    ann.network.refuse()
    await ann.until(({ state }) => state === 'reconnecting')
    bob.playOn()
    await bob.until(() => bob.view.board.seq > ann.view.board.seq + 25)
    bob.stopPlaying()
    ann.network.heal()
    await expectConverged([ann])
    expect(traces(ann, 'catch_up').at(-1).by).toBe('view')
    expect(ann.view.recap.length).toBeGreaterThan(3)
    await finish([ann, bob])
  })

  test('a clock that is ten minutes off, or jumps, shows the same countdown as everyone', async ({ join }) => {
    const device = new ProcessClock(steadyClock, 600_000)
    const [ann, bob] = await Promise.all([join(server, undefined, { clock: device }), join(server)])
    await waitingRoom(ann, bob)
    await startMatch([ann, bob])
    const left = ({ view: { board }, client }) =>
      board.decisions[0].since + board.rules.limits.decision - tableTime(board.clock, client.serverNow())
    expect(Math.abs(left(ann) - left(bob))).toBeLessThan(1000)

    device.offset += 600_000
    await eventually(() => Math.abs(left(ann) - left(bob)) < 1000)
    await finish([ann, bob])
  })

  test('with 1.5 s of latency each way, and jitter, a player plays on, with no reconnect loop', async ({ join }) => {
    const [ann, bob] = await privateMatch(join, server)
    ann.network.delay(1500, 300)
    ann.playOn()
    bob.playOn()
    await eventually(() => movesOf(ann, ann).length >= 5)
    // The first command is overdue before the new latency is known, and may cost one other socket.
    expect(traces(ann, 'state').filter(({ to }) => to === 'suspect').length).toBeLessThanOrEqual(1)
    expect([...traces(ann, 'drop'), ...seen(bob, 'dropped')]).toEqual([])
    ann.network.heal()
    await ann.until(({ place }) => place.kind === 'result')
    await finish([ann, bob])
  })

  test('of two players who take the last seat at once, one is seated and the other is told', async ({ join }) => {
    const [ann, bob, cy, ...rivals] = await Promise.all(Array.from({ length: 5 }, () => join(server)))
    await waitingRoom(ann, bob, cy)
    const { code, id } = ann.view.board
    const replies = await Promise.all(rivals.map(({ client }) => client.request({ type: 'join_table', code })))
    expect(replies).toEqual(expect.arrayContaining([{ table: id }, { refused: 'table_full' }]))
    const winner = rivals[replies.findIndex(({ table }) => table)]
    await winner.until(({ place }) => place.kind === 'seat')
    await startMatch([ann, bob, cy, winner])
    await finish([ann, bob, cy, winner])
  })

  test('a host who switches apps to send the invitation keeps the room, its code and the role', async ({ join }) => {
    const [ann, bob, cy] = await Promise.all([join(server), join(server), join(server)])
    await waitingRoom(ann, bob, cy)
    const { code } = ann.view.board
    ann.page.signal('hidden')
    await bob.until(() => bob.view.board.seats[0].background)
    ann.clock.freeze()
    ann.network.reset()
    await bob.until(() => presenceOf(ann, bob).kind === 'disconnected')
    // Cy drops later, in the foreground, and so shows that the ordinary limit has passed.
    cy.close()
    await bob.until(() => bob.view.board.seats[2].kind === 'empty')

    ann.clock.thaw()
    ann.page.signal('visible')
    await expectConverged([ann])
    expect(ann.view.board.code).toBe(code)
    await startMatch([ann, bob])
    await finish([ann, bob])
  })

  test('when every human leaves, the table closes and its code is gone', async ({ join }) => {
    const [ann, bob] = await privateMatch(join, server)
    const { id, code } = ann.view.board
    for (const player of [ann, bob]) {
      player.client.act({ type: 'leave_match' })
      await player.until(({ place }) => place.kind === 'out')
    }
    expect(seen(bob, 'ended')).toMatchObject([{ ending: { kind: 'void', by: 'deserted' } }])
    expect(await ann.client.request({ type: 'join_table', code })).toEqual({ refused: 'no_such_table' })
    expect(await ann.sit({ type: 'create_table', withBots: true })).not.toBe(id)
    await finish([ann])
  })

  test('an illegal, stale, malformed or out-of-turn command is refused, and changes nothing', async ({ join }) => {
    const [ann, bob] = await privateMatch(join, server)
    const passing = ann.view.board.decisions[0].seq
    ann.move()
    bob.move()
    await eventually(
      () => [ann, bob].every(({ view }) => view.game.phase === 'playing') && (ann.owesMove || bob.owesMove),
    )
    const [mover, waiter] = ann.owesMove ? [ann, bob] : [bob, ann]
    const { id: table, decisions } = mover.view.board
    const decision = decisions[mover.view.you].seq
    const move = (chosen) => ({ type: 'move', move: chosen })
    const legal = move(mover.options.choose(mover.view.game))
    const before = mover.view.game

    let number = 0
    for (const [player, command, refused] of [
      [mover, { decision, action: move({ play: waiter.view.game.hand[0] }) }, 'illegal_move'],
      [mover, { decision: passing, action: legal }, 'stale_decision'],
      [mover, { decision, action: move({ play: 'joker' }) }, 'malformed'],
      [mover, { decision, action: { type: 'shuffle' } }, 'malformed'],
      [mover, { decision, action: legal, table: 'another' }, 'not_seated'],
      [waiter, { decision: 0, action: move({ play: waiter.view.game.hand[0] }) }, 'not_your_turn'],
    ]) {
      const answer = player.tap.loseNext(({ type }) => type === 'answer')
      player.tap.socket.send({ type: 'command', command: { table, client: 'by-hand', number: ++number, ...command } })
      expect(await answer).toMatchObject({ number, refusal: { refused } })
    }
    await expectConverged([mover])
    expect(mover.view.game).toEqual(before)
    await finish([ann, bob])
  })

  test('a drop in the queue cancels the ticket, the client says so, and the player can queue again', async ({
    join,
  }) => {
    const ann = await join(server, await register(server.url, { name: 'Ann', password }))
    const ticket = new Ticket(ann.client)
    expect(await ticket.join({ mode: 'ranked' })).toEqual({})
    expect(ticket.state).toEqual({ kind: 'held', mode: 'ranked' })
    ann.network.reset()
    await eventually(() => ann.eventsOf('reconnected').length > 0)
    expect(ticket.state).toEqual({ kind: 'lost', mode: 'ranked' })
    await ann.sit({ type: 'join_queue', mode: 'casual' })
    expect(ticket.state).toEqual({ kind: 'none' })
    await finish([ann])
  })

  test('an outdated client is told so, does not retry, and finds its seat after a reload', async ({ join }) => {
    const [ann, bob] = await privateMatch(join, server)
    ann.tap.target = (target) => ({ ...target, handshake: { ...target.handshake, protocol: 0 } })
    ann.network.reset()
    await ann.until(({ state }) => state === 'failed')
    expect(ann.snapshot.failure).toBe('outdated_client')
    expect(ann.clock.pending).toBe(0)
    await finish([await join(server, ann.login), bob])
  })
})
