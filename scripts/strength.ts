import { Command, InvalidArgumentError, Option } from 'commander'
import { glob } from 'tinyglobby'
import type { Measure, StrengthSettings } from '../packages/testkit/src/strength.ts'
import { root } from './run.ts'

const entries = await glob('games/*/strength/index.ts', { cwd: root })
const games = entries.flatMap((entry) => entry.split('/')[1] ?? []).sort()

const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
}

const { game, ...settings } = new Command('strength')
  .description("Measures each game's bots against each other. Fails unless each 95% interval clears its target.")
  .addOption(new Option('--game <id>', 'measures this game alone').choices(games))
  .option('--hands <n>', 'hands in each contest, rounded up to whole deals', wholeNumber(8, 1_000_000), 2000)
  .option('--seed <n>', "decides the deals and the bots' choices", wholeNumber(0, 2 ** 30), 1)
  .option(
    '--samples <n>',
    "deals that the advanced bot samples for a move (default: the game's own)",
    wholeNumber(1, 100_000),
  )
  .parse()
  .opts<StrengthSettings & { game?: string }>()

for (const id of game ? [game] : games) {
  console.log(`# ${id}`)
  const { measure }: { measure: Measure } = await import(`../games/${id}/strength/index.ts`)
  for (const { target, isMet } of measure(settings)) {
    console.log(`  target, ${target}: ${isMet ? 'met' : 'MISSED'}`)
    if (!isMet) process.exitCode = 1
  }
}
