import { breaks, subtleBreaks } from '../e2e/sim/breaks.ts'
import { firstCatch } from '../e2e/sim/launch.ts'
import { answerHelp } from './help.ts'

answerHelp('sim:breaks', 'Plants known bugs one at a time, and fails unless the simulation catches each.')

const mostSeeds = 1000

for (const broken of [...breaks, ...subtleBreaks]) {
  const caught = await firstCatch(broken, mostSeeds)
  const verdict = caught ? `caught by seed ${caught.seeds}, "${caught.promise}": ${caught.detail}` : 'NOT CAUGHT'
  console.log(`${broken.name}: ${verdict}`)
  if (caught?.promise !== broken.promise) process.exitCode = 1
}
