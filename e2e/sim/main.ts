import type { GameTypes } from '@seatkeeper/table'
import { type Census, Coverage, LongLife, leaks, type Subject, simulate } from '@seatkeeper/testkit/sim'
import { Command, InvalidArgumentError, Option } from 'commander'
import { subjects } from './registry.ts'

/** A run this long is expected to reach every fault and recovery path. */
const longRun = 300
const linesOfFailure = 60

const wholeNumber = (least: number) => (text: string) => {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text)
  throw new InvalidArgumentError(`It must be a whole number from ${least} to 999999999.`)
}

const { game, seed, runs, trace, keepGoing, leak } = new Command('sim')
  .description('Plays a game through faults in virtual time, and checks the promises.')
  .addOption(new Option('--game <id>', 'the game').choices(Object.keys(subjects)).default('hearts'))
  .option('--seed <n>', 'the first seed', wholeNumber(0), 1)
  .option('--runs <n>', 'how many seeds, counting up (default: 500, or 1 with --trace)', wholeNumber(1))
  .option('--trace', 'print the whole trace of each seed')
  .option('--keep-going', 'list every failing seed, without traces')
  .option('--leak <matches>', 'instead, play that many matches on one host, and look for leaks', wholeNumber(10))
  .parse()
  .opts<{
    game: keyof typeof subjects
    seed: number
    runs?: number
    trace?: boolean
    keepGoing?: boolean
    leak?: number
  }>()

const subject: Subject<GameTypes> = subjects[game]
const seconds = () => (performance.now() / 1000).toFixed(1)
let lastProgress = 0

function showProgress(done: number, total: number): void {
  if (performance.now() - lastProgress < 5000) return
  lastProgress = performance.now()
  console.error(`${done}/${total} after ${seconds()} s`)
}

async function playSeeds(total: number): Promise<boolean> {
  const coverage = new Coverage()
  const sums = { failed: 0, steps: 0, virtualTime: 0 }
  for (let current = seed; current < seed + total; current++) {
    const { violation, ...outcome } = await simulate(subject, current, coverage, trace)
    if (trace) console.log(outcome.trace.join('\n'))
    sums.steps += outcome.steps
    sums.virtualTime += outcome.virtualTime
    showProgress(current - seed + 1, total)
    if (!violation) continue
    sums.failed++
    if (!trace && !keepGoing) {
      const again = await simulate(subject, current, new Coverage(), true)
      console.log(again.trace.slice(-linesOfFailure).join('\n'))
    }
    console.log(`Seed ${current} broke "${violation.promise}": ${violation.detail}`)
    if (keepGoing) continue
    console.log(`The whole trace: npm run sim -- --game ${game} --seed ${current} --trace`)
    return false
  }
  const missing = total >= longRun ? coverage.missing() : []
  const hours = (sums.virtualTime / 3_600_000).toFixed(1)
  if (!trace) console.log(String(coverage))
  if (missing.length > 0) console.log(`Never reached: ${missing.join(', ')}`)
  console.log(`${total - sums.failed} of ${total} seeds passed: ${sums.steps} steps, ${hours} virtual hours`)
  console.error(`${seconds()} s, of which ${(process.cpuUsage().user / 1e6).toFixed(1)} s on a processor`)
  return sums.failed === 0 && missing.length === 0
}

async function lookForLeaks(matches: number): Promise<boolean> {
  const { gc } = globalThis
  if (!gc) throw new Error('The leak check needs node --expose-gc')
  const life = new LongLife(subject, seed, () => gc())
  const after = async (total: number): Promise<Census> => {
    const census = await life.playUpTo(total, (begun) => showProgress(begun, matches))
    const { drops, timers, sockets, tables, heap } = census
    const counts = `${timers} timers, ${sockets} sockets, ${tables} tables, heap ${(heap / 2 ** 20).toFixed(2)} MiB`
    console.log(`After ${total} matches and ${drops} drops: ${counts}`)
    return census
  }
  // Fewer matches than this leave the compiler still warming up.
  const early = Math.max(Math.min(200, Math.floor(matches / 2)), Math.floor(matches / 10))
  const found = leaks(await after(0), await after(early), await after(matches))
  console.log(found.length > 0 ? `Leaked: ${found.join('; ')}` : 'Nothing leaked')
  console.error(`${seconds()} s`)
  return found.length === 0
}

if (!(await (leak ? lookForLeaks(leak) : playSeeds(runs ?? (trace ? 1 : 500))))) process.exitCode = 1
