import './build.ts'
import { passes } from './run.ts'

if (!(await passes('vitest', ['run']))) process.exitCode = 1
await import('./e2e.ts')
