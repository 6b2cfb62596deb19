import { tinyTable, tinyWorld, traces } from '@seatkeeper/testkit'
import { expect, test, vi } from 'vitest'

test('the steps of all tables share one statement', async () => {
  const world = tinyWorld()
  const tables = []
  for (const name of 'abcde') tables.push(await tinyTable({}, world, [`${name}1`, `${name}2`]))
  const append = vi.spyOn(world.store, 'append')
  for (const { ann } of tables) ann.move()
  for (const { converged } of tables) await converged()
  expect(append.mock.calls.map(([entries]) => entries.length).filter(Boolean)).toEqual([5])
})

/** Forty tables move, one each so many milliseconds. Gives how long each step waited, and the number of commits. */
async function moveInTurn(apart) {
  const world = tinyWorld()
  const tables = []
  while (tables.length < 40) tables.push(await tinyTable({}, world, [`a${tables.length}`, `b${tables.length}`]))
  await world.clock.advance(200)
  const batches = []
  const append = world.store.append.bind(world.store)
  world.store.append = (entries) => {
    if (entries.length > 0) batches.push(entries.map(({ step }) => world.clock.now() - step.at))
    return append(entries)
  }
  for (const { ann } of tables) {
    ann.move()
    await world.clock.advance(apart)
  }
  await world.clock.advance(100)
  return { waits: batches.flat(), commits: batches.length }
}

test('on a quiet server a step is committed at once, even just after another', async () => {
  expect(await moveInTurn(8)).toEqual({ waits: Array(40).fill(0), commits: 40 })
})

test('under load steps share their commits, and none waits longer than the time between two', async () => {
  const { waits, commits } = await moveInTurn(1)
  expect(waits).toHaveLength(40)
  expect(commits).toBeLessThanOrEqual(15)
  expect(Math.max(...waits)).toBeLessThanOrEqual(10)
})

test('a move does not wait for the steps of a crowd that has dropped', async () => {
  const world = tinyWorld()
  const crowd = []
  while (crowd.length < 150) crowd.push(await tinyTable({}, world, [`a${crowd.length}`, `b${crowd.length}`]))
  const bystander = await tinyTable({}, world)
  world.store.fault = 'down'
  for (const { ann } of crowd) ann.close()
  await world.clock.advance(500)
  bystander.ann.move()
  await world.clock.advance(100)
  world.store.fault = undefined
  const append = vi.spyOn(world.store, 'append')
  await world.clock.until(() => crowd.every(({ stored }) => stored('dropped').length > 0))

  const batches = append.mock.calls.map(([entries]) => entries.map(({ table }) => table)).filter(({ length }) => length)
  expect(batches.slice(0, 2).map(({ length }) => length)).toEqual([65, 64])
  expect(batches[0]).toContain(bystander.table)
})

test.each(['down', 'lost_answer'])(
  'while the store is %s nothing is sent, and then the step is stored once',
  async (fault) => {
    const { world, clock, ann, bob, converged, stored } = await tinyTable()
    world.store.fault = fault
    const card = ann.move()
    await clock.advance(300_000)
    for (const player of [ann, bob]) {
      expect(player.eventsOf('step')).toEqual([])
      expect(player.snapshot).toMatchObject({ state: 'connected', stalled: true })
    }
    expect(ann.snapshot.outbox).toHaveLength(1)

    world.store.fault = undefined
    await clock.until(() => stored('fault').length > 0)
    await converged()
    expect(stored('moved')).toMatchObject([{ game: card }])
    expect(stored('fault')).toMatchObject([{ cause: 'database' }])
    expect([...stored('expired'), ...stored('abandoned')]).toEqual([])
    expect(bob.snapshot.stalled).toBe(false)
  },
)

test('a move that was stored just before a crash is confirmed after it, and not played again', async () => {
  const { world, clock, ann, converged, stored } = await tinyTable()
  world.store.fault = 'lost_answer'
  ann.move()
  await clock.until(() => stored('moved').length > 0)
  world.crash()
  world.store.fault = undefined
  await world.restart()
  await converged()
  expect(traces(ann, 'command')).toMatchObject([{ number: 1 }, { number: 1 }])
  expect(stored('moved')).toHaveLength(1)
  expect(ann.eventsOf('refused')).toEqual([])
})

test('a former owner confirms nothing, and the other tables in its batch go on', async () => {
  const taken = await tinyTable()
  const { world, clock } = taken
  const kept = await tinyTable({}, world, ['cy', 'di'])
  world.store.adopt(taken.table)
  taken.ann.move()
  kept.ann.move()
  await kept.converged()
  await clock.advance(1000)
  expect(kept.stored('moved')).toHaveLength(1)
  expect(taken.stored('moved')).toEqual([])
  expect(taken.ann.snapshot.outbox).toHaveLength(1)
  expect(taken.bob.eventsOf('step')).toEqual([])
  expect(world.observed).toContainEqual({ type: 'gone', table: taken.table, why: 'fenced' })
})
