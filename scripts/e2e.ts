import { buildAll } from './build-all.ts'
import { answerHelp } from './help.ts'
import { browserTestsPass } from './run.ts'

answerHelp(
  'e2e -- [playwright test’s arguments]',
  'Builds, and runs the browser tests: all, or those that the arguments choose, as in "way-back -g reload --headed".',
)
await buildAll()

if (!(await browserTestsPass())) process.exitCode = 1
