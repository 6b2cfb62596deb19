import { answerHelp } from './help.ts'
import { passes } from './run.ts'

answerHelp('test:quick -- [vitest’s arguments]', 'Runs the tests that need no build, no browser and no server process.')

const args = ['run', '--project', 'unit', '--exclude', '**/simulation.test.ts', ...process.argv.slice(2)]
if (!(await passes('vitest', args))) process.exitCode = 1
