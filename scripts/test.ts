import { buildAll } from './build-all.ts'
import { answerHelp } from './help.ts'
import { browserTestsPass, passes, startInSpareTime } from './run.ts'

answerHelp(
  'test',
  'Builds, and runs the unit, server and browser tests. With TEST_DATABASE_URL they use PostgreSQL too.',
)
await buildAll()

const failed: string[] = []

// The others often wait for a heartbeat or a limit, and the unit tests fill those gaps.
// Their report is brief, so that it does not bury a failure of the others.
const unit = startInSpareTime('vitest', ['run', '--project', 'unit', '--reporter', 'dot'])
if (!(await passes('vitest', ['run', '--project', 'server']))) failed.push('server')
if (!(await browserTestsPass())) failed.push('browser')
console.log('The unit tests ran meanwhile. Their report follows when they end.')
if (!(await unit.passes())) failed.push('unit')

console.log(failed.length > 0 ? `Suites that failed, reported above: ${failed.join(', ')}.` : 'Every suite passed.')
if (failed.length > 0) process.exitCode = 1
