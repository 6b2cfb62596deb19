import { describe, expect, test } from 'vitest'
import { breaks, leakyBreaks, pastBugs } from '../sim/breaks.ts'
import { firstCatch, launchSim } from '../sim/launch.ts'
import { subjects } from '../sim/registry.ts'

test.each(Object.keys(subjects))(
  'fixed seeds of %s keep every promise, and reach every fault and recovery path',
  async (game) => {
    const { passed, output } = await launchSim(['--game', game, '--seed', '1', '--runs', '400'])
    expect(output).toContain('400 of 400 seeds passed')
    expect(output).not.toContain('Never reached')
    expect(passed).toBe(true)
  },
)

test('a seed gives the same trace in another process, whatever was played before it', async () => {
  const traceOf = async (...args) => (await launchSim([...args, '--trace'])).output.replace(/\n.*$/, '')
  const [alone, afterOthers] = await Promise.all([traceOf('--seed', '10'), traceOf('--seed', '8', '--runs', '3')])
  expect(alone).toMatch(/storm .*\n[^]*stores step 50/)
  expect(afterOthers.endsWith(alone)).toBe(true)
  expect(afterOthers.startsWith(alone)).toBe(false)
})

test('a failure prints its seed, the end of its trace, and the command for the rest', async () => {
  const { passed, output } = await launchSim(['--seed', '41', '--runs', '5'], { broken: breaks[0] })
  expect(passed).toBe(false)
  expect(output).toMatch(
    /BROKEN +Nothing seen is lost.*\nSeed 41 broke .*\n.*npm run sim -- --game hearts --seed 41 --trace$/,
  )
})

test.each(breaks)('"$name" is caught by "$promise"', async (broken) => {
  expect(await firstCatch(broken, 200)).toMatchObject({ promise: broken.promise })
})

test.each(pastBugs)('seed $seed passes, and would fail if $name', async (bug) => {
  const args = ['--game', bug.game ?? 'hearts', '--seed', String(bug.seed), '--runs', '1']
  const [fixed, broken] = await Promise.all([launchSim(args), launchSim(args, { broken: bug })])
  expect(fixed.output).toContain('1 of 1 seeds passed')
  expect(broken.output).toContain(`Seed ${bug.seed} broke`)
})

test('a break whose line has changed is an error, and not a pass', async () => {
  await expect(firstCatch({ ...breaks[0], from: 'no such line' }, 1)).rejects.toThrow('exactly once')
})

describe('one long-lived host', () => {
  test('leaks nothing', async () => {
    const { passed, output } = await launchSim(['--leak', '160'])
    expect(output).toContain('Nothing leaked')
    expect(passed).toBe(true)
  })

  test.each(leakyBreaks)('is seen to leak with "$name"', async (broken) => {
    const { passed, output } = await launchSim(['--leak', String(broken.matches)], { broken })
    expect(output).toMatch(new RegExp(`Leaked: .*${broken.leaks}`))
    expect(passed).toBe(false)
  })
})
