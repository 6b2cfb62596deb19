import './build.ts'
import { join } from 'node:path'
import { passes, root } from './run.ts'

// Two visible browsers at one table, and the packets of one of them vanish.
process.env.SHOW_DROP = 'true'
if (!(await passes('playwright', ['test', 'silent-drop', '--headed'], join(root, 'e2e')))) process.exitCode = 1
