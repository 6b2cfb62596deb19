import './build.ts'
import { passes, startInSpareTime } from './run.ts'

if (!(await passes('vitest', ['run', '--project', 'server']))) process.exitCode = 1

// Browser tests often wait for a heartbeat or a limit, and the pure tests fill those gaps.
const pure = startInSpareTime('vitest', ['run', '--project', 'pure'])
await import('./e2e.ts')
if (!(await pure.passes())) process.exitCode = 1
