import { join } from 'node:path'
import { buildAll } from './build-all.ts'
import { answerHelp } from './help.ts'
import { passes, root } from './run.ts'

answerHelp('show-drop', 'Opens two visible browsers at one table, and makes the packets of one vanish.')
await buildAll()

// Two visible browsers at one table, and the packets of one of them vanish.
process.env.SHOW_DROP = 'true'
if (!(await passes('playwright', ['test', 'silent-drop', '--headed'], join(root, 'e2e')))) process.exitCode = 1
