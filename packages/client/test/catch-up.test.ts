import { tinyTable, tinyWorld, traces } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

/** Ann is cut off while the stand-in and Bob play 25 cards. */
async function fallBehind(ringSize) {
  const table = await tinyTable({}, tinyWorld({ ringSize }))
  const { clock, ann, bob } = table
  const from = ann.view.board.seq
  ann.network.refuse()
  bob.playOn()
  await clock.until(() => bob.view.game.played.length >= 25)
  bob.stopPlaying()
  ann.network.heal()
  ann.client.reconnectNow()
  return { ...table, from }
}

const seqsAfter = (from, { view }) => Array.from({ length: view.board.seq - from }, (_, index) => from + index + 1)
const applied = (player) => player.eventsOf('step').map(({ step }) => step.seq)

test('missed steps are replayed from the ring, and drawn every ten', async () => {
  const { ann, converged, from } = await fallBehind(500)
  const drawn = new Set()
  ann.client.subscribe(() => drawn.add(ann.view.board.seq - from))
  await converged()
  expect(applied(ann)).toEqual(seqsAfter(from, ann))
  expect([...drawn].slice(0, 3)).toEqual([0, 10, 20])
  expect(traces(ann, 'catch_up')).toMatchObject([{ by: 'replay' }])
})

test('a drop in the middle of a replay misses nothing, and applies nothing twice', async () => {
  const { clock, ann, converged, from } = await fallBehind(500)
  await clock.until(() => ann.snapshot.state === 'syncing')
  expect(ann.snapshot.outage.progress).toBeGreaterThan(2 / 3)
  ann.network.reset()
  await converged()
  expect(applied(ann)).toEqual(seqsAfter(from, ann))
})

test('a client that is behind the ring gets the whole view, with what the stand-in did', async () => {
  const { ann, converged, stored } = await fallBehind(10)
  await converged()
  expect(traces(ann, 'catch_up')).toMatchObject([{ by: 'view' }])
  expect(ann.view.recap.map(({ move }) => move)).toEqual(stored('stood_in').map(({ move }) => move))
})

test('a view that differs after a replay is replaced before any command is sent', async () => {
  const { ann, converged } = await fallBehind(500)
  ann.view.game.scores[1] += 5
  ann.client.act({ type: 'autoplay', on: false })
  await converged()
  const kinds = ann.eventsOf('trace').map(({ trace }) => trace.by ?? trace.kind)
  const firsts = [...new Set(kinds)].filter((kind) => ['replay', 'view', 'command'].includes(kind))
  expect(firsts).toEqual(['replay', 'view', 'command'])
})

test('a step that cannot be folded brings the whole view', async () => {
  const { ann, bob, converged } = await tinyTable()
  void bob.tap.once(
    ({ type }) => type === 'step',
    (step) => ({ ...step, events: [null] }),
  )
  ann.move()
  await converged()
  expect(traces(bob, 'sync')).toMatchObject([{ because: 'hash' }])
})

test('when the answer to a sync is lost too, the next heartbeat asks again', async () => {
  const { ann, bob, converged } = await tinyTable()
  const lost = ['step', 'synced']
  bob.tap.down = (message) => (message.type === lost[0] ? void lost.shift() : message)
  ann.move()
  await converged()
  expect(traces(bob, 'sync')).toMatchObject([{ because: 'behind' }, { because: 'behind' }])
})

test("a client that misses a match's last step still gets the result", async () => {
  const { ann, bob, converged } = await tinyTable({ options: { hands: 1, cards: 1 } })
  ann.move()
  await converged()
  void ann.tap.loseNext(({ type }) => type === 'step')
  bob.move()
  await converged()
  expect(ann.snapshot.place.kind).toBe('result')
})
