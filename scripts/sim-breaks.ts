import { breaks, subtleBreaks } from '../e2e/sim/breaks.ts'
import { firstCatch } from '../e2e/sim/launch.ts'

const mostSeeds = 1000

for (const broken of [...breaks, ...subtleBreaks]) {
  const caught = await firstCatch(broken, mostSeeds)
  const verdict = caught ? `caught by seed ${caught.seeds}, "${caught.promise}": ${caught.detail}` : 'NOT CAUGHT'
  console.log(`${broken.name}: ${verdict}`)
  if (caught?.promise !== broken.promise) process.exitCode = 1
}
