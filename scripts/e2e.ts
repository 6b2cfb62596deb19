import './build.ts'
import { browserTestsPass } from './run.ts'

if (!(await browserTestsPass())) process.exitCode = 1
