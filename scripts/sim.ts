import { launchSim } from '../e2e/sim/launch.ts'

if (!(await launchSim(process.argv.slice(2), { shown: true })).passed) process.exitCode = 1
