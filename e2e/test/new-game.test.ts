import { existsSync } from 'node:fs'
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { repositoryRoot } from '@seatkeeper/testkit'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { filesInClub } from '../../scripts/new-game/in-club.ts'
import { register } from '../../scripts/new-game/registry-text.ts'
import { readRequest } from '../../scripts/new-game/request.ts'
import { writeStandalone } from '../../scripts/new-game/standalone.ts'

const named = (name) => readRequest([name]).game

test.for([
  [[], 'Name the game'],
  [['Go Fish'], '"Go Fish" cannot name a game'],
  [['../up'], '"../up" cannot name a game'],
  [['7-up'], 'beginning with a letter'],
  [['go--fish'], 'single dashes'],
  [['go', 'fish'], '"fish" is a second'],
  [['go', '--seats', '7'], '--seats must be from 2 to 6'],
  [['go', '--standalone'], '--standalone'],
  [['go', '--alone'], "Unknown option '--alone'"],
])('the arguments %j are refused', ([args, message]) => {
  expect(() => readRequest(args)).toThrow(message)
})

test('a name or a folder that is taken is refused', async () => {
  await expect(filesInClub(repositoryRoot, named('hearts'))).rejects.toThrow('games/hearts exists already')
  await expect(filesInClub(repositoryRoot, named('table'))).rejects.toThrow('already has the name @seatkeeper/table')
  await expect(writeStandalone(repositoryRoot, named('go'))).rejects.toThrow('is not an empty folder')
})

const registration = {
  file: 'registry.ts',
  list: 'registry',
  imports: [['rules', 'game', 'goRules']],
  entry: 'goRules',
}

test.for([
  ['export const registry = [a, b]', 'export const registry = [a, b,goRules]'],
  ['export const registry: { load: () => X }[] = []', 'export const registry: { load: () => X }[] = [goRules]'],
  [
    "export const registry = [\n  f(']'), // it's ]\n]\nconst x = []",
    "export const registry = [\n  f(']'), // it's ]\ngoRules]\nconst x = []",
  ],
  [
    'export const registry = [\n  a // first\n] as const',
    'export const registry = [\n  a, // first\ngoRules] as const',
  ],
])('a game is added to %j', ([before, after]) => {
  const imports = "import {\n  a,\n} from 'a'\n"
  const added = "import { game as goRules } from 'go/rules'\n"
  expect(register(imports + before, 'go', registration)).toBe(imports + added + after)
})

test('a registry that is no list, or that uses the name, is left alone', () => {
  expect(() => register('export const registry = load()', 'go', registration)).toThrow('registry.ts has no')
  expect(() => register('export const registry = [goRules]', 'go', registration)).toThrow(
    'already uses the name goRules',
  )
})

test('a new game of six seats is registered in a copy of the club, compiles, and passes its tests and the simulation', {
  timeout: 600_000,
}, async () => {
  const copy = await mkdtemp(path(tmpdir(), 'seatkeeper-new-game-'))
  onTestFinished(() => rm(copy, { recursive: true, force: true }))
  const { stdout: files } = await execa('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
    cwd: repositoryRoot,
  })
  const generated = 'apps/server/src/platform/generated'
  for (const file of [...files.split('\n'), generated].filter((file) => existsSync(path(repositoryRoot, file)))) {
    await cp(path(repositoryRoot, file), path(copy, file), { recursive: true })
  }
  const run = (program, ...args) =>
    execa(program, args, { cwd: copy, preferLocal: true, all: true, env: { NO_COLOR: '1' } })
  await run('git', 'init')
  await run('npx', '--yes', manifest.packageManager, 'install', '--frozen-lockfile', '--prefer-offline')
  const newGame = (...args) => run('tsx', 'scripts/new-game.ts', ...args)

  // The last registry that it reads is one that it cannot edit.
  const [server, simulation] = ['apps/server/src/club/games/registry.ts', 'e2e/sim/registry.ts'].map((file) =>
    path(copy, file),
  )
  const [ofServer, ofSimulation] = [await readFile(server, 'utf8'), await readFile(simulation, 'utf8')]
  await writeFile(simulation, '')
  await expect(newGame('made-by-a-test')).rejects.toThrow('e2e/sim/registry.ts has no')
  expect([existsSync(path(copy, 'games/made-by-a-test')), await readFile(server, 'utf8')]).toEqual([false, ofServer])
  await writeFile(simulation, ofSimulation)

  await newGame('made-by-a-test', '--seats', '6')
  for (const project of ['.', 'apps/web', 'apps/admin', 'e2e']) await run('tsc', '--project', project)
  expect((await run('vitest', 'run', '--project', 'unit', 'games/made-by-a-test')).all).toContain('2 passed')
  expect((await run('tsx', 'scripts/sim.ts', '--game', 'made-by-a-test', '--runs', '5')).all).toContain(
    '5 of 5 seeds passed',
  )
})
