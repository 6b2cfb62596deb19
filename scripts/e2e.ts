import './build.ts'
import { join } from 'node:path'
import { passes, root } from './run.ts'

if (!(await passes('playwright', ['test', ...process.argv.slice(2)], join(root, 'e2e')))) process.exitCode = 1
