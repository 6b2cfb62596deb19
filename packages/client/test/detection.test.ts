import { tinyTable, traces } from '@seatkeeper/testkit'
import { describe, expect, test } from 'vitest'

describe('noticing a drop', () => {
  test('a closed socket is noticed at once', async () => {
    const { ann } = await tinyTable()
    ann.network.reset('client')
    expect(ann.snapshot).toMatchObject({ state: 'reconnecting', outage: { reason: 'socket_error' } })
  })

  test('a change of network is probed, and costs a sound socket nothing', async () => {
    const { clock, ann } = await tinyTable()
    ann.page.signal('network_change')
    await clock.advance(4000)
    expect(traces(ann, 'state')).toEqual([])

    ann.network.blackHole()
    ann.page.signal('network_change')
    expect(await clock.until(() => ann.snapshot.outage)).toBe(2500)
    expect(ann.snapshot.outage.reason).toBe('network_change')
  })

  test('beats come every 5 s, and both ends declare death once, 10 s after the last that was answered', async () => {
    const { clock, ann, stored } = await tinyTable()
    await clock.advance(11_000)
    const [first, last] = traces(ann, 'beat')
    expect(last.at - first.at).toBe(5000)

    ann.network.blackHole()
    await clock.until(() => stored('dropped').length > 0)
    expect(clock.now() - last.at).toBeGreaterThanOrEqual(10_000)
    expect(clock.now() - last.at).toBeLessThan(10_300)
    await clock.advance(30_000)
    expect(traces(ann, 'drop')).toEqual([{ kind: 'drop', reason: 'heartbeat_timeout', at: last.at + 10_000 }])
    expect(stored('dropped')).toMatchObject([{ seat: 0, reason: 'heartbeat_timeout' }])
  })

  test('the overlay is up within 11 s of the moment at which the line went silent', async () => {
    const { clock, ann } = await tinyTable()
    await clock.until(() => traces(ann, 'answer').some(({ to }) => to === 'beat'))
    ann.network.blackHole()
    expect(await clock.until(() => ann.snapshot.outage?.shown)).toBeLessThanOrEqual(11_000)
  })

  test('an answered command serves as a beat', async () => {
    const { clock, ann, bob } = await tinyTable()
    for (const player of [ann, bob]) player.playOn(1000)
    await clock.advance(20_000)
    expect(traces(ann, 'beat')).toEqual([])
    expect(traces(ann, 'drop')).toEqual([])
  })

  test('a command unconfirmed for 2.5 s brings a new socket, and the table never sees the seat empty', async () => {
    const { clock, ann, converged, stored } = await tinyTable()
    void ann.tap.loseNext(({ type }) => type === 'step')
    ann.move()
    expect(await clock.until(() => ann.snapshot.state === 'suspect')).toBe(2500)
    await converged()
    expect(stored('moved')).toHaveLength(1)
    expect(stored('dropped')).toEqual([])
    expect(ann.network.open).toBe(1)
  })

  test('a command may take longer once the latency is known to be high', async () => {
    const { clock, ann, converged } = await tinyTable()
    ann.network.delay(1500)
    await clock.until(() => ann.snapshot.latency === 3000)
    ann.move()
    await converged()
    expect(traces(ann, 'state')).toEqual([])
  })
})

describe('the background', () => {
  test('a page whose timers were stopped probes before it judges', async () => {
    const { clock, ann, bob, converged, stored } = await tinyTable()
    bob.playOn(5000)
    ann.page.signal('hidden')
    expect(traces(ann, 'beat')).toMatchObject([{ hidden: true, at: clock.now() }])
    ann.clock.freeze()
    await clock.advance(90_000)
    ann.clock.thaw()
    ann.page.signal('visible')
    await clock.advance(3000)
    await converged()
    expect(traces(ann, 'drop')).toEqual([])
    expect(stored('dropped')).toEqual([])
  })

  test('on return comes a beat, its answer, and only then the catch-up', async () => {
    const { clock, ann, converged } = await tinyTable()
    ann.page.signal('hidden')
    await clock.advance(100)
    ann.clock.freeze()
    ann.network.reset()
    await clock.advance(30_000)
    ann.events.length = 0
    ann.clock.thaw()
    ann.page.signal('visible')
    await converged()
    const order = ann.eventsOf('trace').map(({ trace }) => (trace.to === 'beat' ? 'answer to beat' : trace.kind))
    const firsts = [...new Set(order)].filter((kind) => ['beat', 'answer to beat', 'catch_up'].includes(kind))
    expect(firsts).toEqual(['beat', 'answer to beat', 'catch_up'])
  })

  test('a locked phone that is back 100 s after its decision expired has not abandoned, and has 80 s left', async () => {
    const { clock, ann, bob, converged, stored } = await tinyTable()
    bob.playOn(8000)
    ann.page.signal('hidden')
    await clock.advance(100)
    ann.clock.freeze()
    ann.network.reset()
    await clock.until(() => stored('expired').length > 0)
    await clock.advance(100_000)
    ann.page.signal('visible')
    ann.clock.thaw()
    await converged()
    const { spent, autoplaySince, presence } = ann.view.board.seats[0]
    expect({ autoplaySince, presence }).toEqual({ autoplaySince: null, presence: { kind: 'here' } })
    expect(Math.round((180_000 - spent) / 1000)).toBe(80)
  })

  test('a closed tab gets no allowance, and abandons at 60 s', async () => {
    const { clock, ann, bob, stored } = await tinyTable()
    bob.playOn(5000)
    ann.page.signal('hidden')
    await clock.advance(10)
    ann.page.signal('unloading')
    const took = await clock.until(() => stored('abandoned').length > 0)
    expect(Math.round(took / 100) * 100).toBe(60_000)
    expect(stored('abandoned')).toMatchObject([{ seat: 0, cause: 'disconnection', kind: 'counted' }])
  })
})

test("the server's time is known to within the line's asymmetry, whatever the client's clock reads", async () => {
  const { clock, ann } = await tinyTable()
  ann.clock.offset = 600_000
  ann.network.delay(200, 0)
  await clock.advance(30_000)
  expect(Math.abs(ann.client.serverNow() - clock.now())).toBeLessThanOrEqual(1)
  expect(ann.snapshot).toMatchObject({ latency: 400, latencies: [400, 10] })
})
