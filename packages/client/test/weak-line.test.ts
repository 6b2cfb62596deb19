import { tinyTable, traces } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

const qualityOf = (player) => player.snapshot.line.quality

test.for([
  [20, 'good'],
  [400, 'fair'],
  [1200, 'poor'],
])('a steady round trip of %i ms is graded %s', async ([roundTrip, quality]) => {
  const { clock, ann } = await tinyTable()
  ann.network.delay(roundTrip / 2)
  await clock.advance(60_000)
  expect(qualityOf(ann)).toBe(quality)
})

test('a line that is quick on average and uneven is not good', async () => {
  const { clock, ann } = await tinyTable()
  ann.network.delay(110)
  await clock.until(() => ann.snapshot.latency === 220)
  expect(qualityOf(ann)).toBe('fair')
})

test('the grade falls at the first slow answer, and rises a step at a time', async () => {
  const { clock, ann } = await tinyTable()
  ann.network.delay(600)
  await clock.until(() => ann.snapshot.latency === 1200)
  expect(qualityOf(ann)).toBe('poor')

  ann.network.heal()
  expect(await clock.until(() => qualityOf(ann) !== 'poor')).toBeGreaterThanOrEqual(15_000)
  expect(qualityOf(ann)).toBe('fair')
  expect(await clock.until(() => qualityOf(ann) === 'good')).toBeGreaterThanOrEqual(10_000)
})

test('a line that goes silent is graded poor before it is given up', async () => {
  const { clock, ann } = await tinyTable()
  ann.network.blackHole()
  await clock.until(() => qualityOf(ann) === 'poor')
  expect(ann.snapshot).toMatchObject({ state: 'connected', outage: undefined })
})

test.for([400, 1200, 6000])('a wait of %i ms for the server’s database is not put down to the line', async (wait) => {
  const { clock, ann, world, converged } = await tinyTable()
  world.store.latency = wait
  ann.move()
  await converged()
  world.store.latency = 1
  await clock.advance(6000)
  expect(new Set(traces(ann, 'answer').map(({ quality }) => quality))).toEqual(new Set(['good']))
})

test('a slow line whose packets are lost and sent again is dropped by neither end', async () => {
  const { clock, ann, stored, converged } = await tinyTable()
  ann.network.delay(750)
  await clock.advance(30_000)

  const beats = traces(ann, 'beat').length
  await clock.until(() => traces(ann, 'beat').length > beats)
  await clock.advance(4900)
  ann.network.delay(6500)
  await clock.advance(200)
  ann.network.delay(750)
  await clock.advance(20_000)

  ann.network.delay(5000)
  ann.move()
  ann.network.delay(750)
  await converged()
  expect(traces(ann, 'state')).toEqual([])
  expect(stored('dropped')).toEqual([])
})

test('a slow line that dies is found in at most twice the time, and the absence counts from its last word', async () => {
  const { clock, ann, stored } = await tinyTable()
  ann.network.delay(2000)
  await clock.advance(30_000)
  ann.network.blackHole()
  expect(await clock.until(() => ann.snapshot.outage?.shown)).toBeLessThan(20_500)
  await clock.until(() => stored('dropped').length > 0)
  const silence = clock.now() - stored('dropped')[0].since
  expect(silence).toBeGreaterThanOrEqual(20_000)
  expect(silence).toBeLessThan(20_300)
})

test('the others’ round trips wait while the line is poor', async () => {
  const { clock, ann } = await tinyTable()
  await clock.until(() => ann.snapshot.latencies.length > 0)
  ann.network.delay(600)
  await clock.until(() => ann.snapshot.latencies.length === 0)
  expect(qualityOf(ann)).toBe('poor')
  ann.network.heal()
  await clock.until(() => ann.snapshot.latencies.length > 0)
  expect(qualityOf(ann)).toBe('fair')
})
