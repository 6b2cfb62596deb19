import { tinyTable, traces } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

test('a move is shown at once, and a second click on it does nothing', async () => {
  const { ann, converged, stored } = await tinyTable()
  const card = ann.move()
  expect(ann.snapshot.place.predicted.game.played).toEqual([card])
  expect(ann.view.game.played).toEqual([])
  expect(ann.client.act({ type: 'move', move: card })).toBe(false)
  await converged()
  expect(stored('moved')).toMatchObject([{ game: card }])
  expect(ann.snapshot.place.predicted).toEqual(ann.view)
})

test('a refusal takes the predicted move back, and says why', async () => {
  const { world, table, ann, converged } = await tinyTable()
  await world.run(world.host.submit(table, { type: 'pause' }))
  const card = ann.move()
  expect(ann.snapshot.place.predicted.game.hand).not.toContain(card)
  await converged()
  expect(ann.eventsOf('refused')).toMatchObject([{ refusal: { refused: 'paused' } }])
  expect(ann.snapshot.place.predicted.game.hand).toContain(card)
})

test.each([
  ['the move', 'up'],
  ['its confirmation', 'down'],
])('when %s is lost, it is played once, with no second click, and across a reload too', async (_, direction) => {
  const { clock, ann, bob, converged, stored } = await tinyTable()
  ann.network.blackHole(direction)
  const card = ann.move()
  await clock.advance(100)
  const reloaded = ann.reload()
  ann.network.heal()
  await converged([reloaded, bob])
  expect(stored('moved')).toMatchObject([{ game: card }])
  expect(reloaded.eventsOf('refused')).toEqual([])
})

test('a move made offline, after which the stand-in played, is refused and never shown on a later turn', async () => {
  const { clock, ann, bob, converged, stored } = await tinyTable()
  ann.network.refuse()
  const card = ann.move()
  await clock.until(() => bob.owesMove)
  bob.move()
  ann.network.heal()
  ann.client.reconnectNow()
  await clock.until(() => ann.view.game.played.length === 2)
  expect(ann.snapshot.outbox).toHaveLength(1)
  expect(ann.snapshot.place.predicted.game.hand).toContain(card)
  await converged()
  expect(ann.eventsOf('refused')).toMatchObject([{ refusal: { refused: 'stale_decision' } }])
  expect(stored('moved')).toMatchObject([{ seat: 1 }])
  expect(ann.view.recap).toMatchObject([{ move: stored('stood_in')[0].move }])
})

test('commands go one at a time, in order', async () => {
  const { ann, converged, stored } = await tinyTable()
  ann.move()
  ann.client.act({ type: 'autoplay', on: true })
  ann.client.act({ type: 'autoplay', on: false })
  expect(traces(ann, 'command')).toHaveLength(1)
  await converged()
  expect(traces(ann, 'command').map(({ number }) => number)).toEqual([1, 2, 3])
  expect(stored('autoplay').map(({ on }) => on)).toEqual([true, false])
})

test.each([
  ['damaged', { getItem: () => '{"outbox":[7', setItem() {}, removeItem() {} }],
  ['forbidden', new Proxy({}, { get: () => () => JSON.parse('forbidden') })],
])('a client whose storage is %s still finds its seat and plays', async (_, storage) => {
  const { world, bob, converged, stored } = await tinyTable()
  const ann = world.player('ann', { storage })
  await converged([ann, bob])
  ann.move()
  await converged([ann, bob])
  expect(stored('moved')).toHaveLength(1)
})

test.for([
  ['too_large', '字'.repeat(3_000)],
  ['malformed', JSON.parse('['.repeat(3_000) + ']'.repeat(3_000))],
])('a move that no server would take is refused at once as %s, and play goes on', async ([refused, move]) => {
  const { ann, converged, stored } = await tinyTable()
  expect(ann.client.act({ type: 'move', move })).toBe(false)
  expect(ann.eventsOf('refused').map(({ refusal }) => refusal)).toEqual([{ refused }])
  ann.move()
  await converged()
  expect(stored('moved')).toHaveLength(1)
})
