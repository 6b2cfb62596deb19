import { glob } from 'tinyglobby'
import { answerHelp } from './help.ts'
import { passes, root } from './run.ts'
import { prismaClient } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

answerHelp('check', 'Checks the format, the lint rules, the direction of imports, and the types. It changes no source.')

await buildWhenChanged(prismaClient)

const folders = '{apps/*,apps/web/service-worker,packages/*,e2e}'
const projects = await glob(['tsconfig.json', `${folders}/tsconfig.json`], { cwd: root })
const checks: [program: string, ...args: string[]][] = [
  ['biome', 'format', '.'],
  ['oxlint', '--type-aware', '--deny-warnings'],
  ['depcruise', 'apps', 'packages', 'games'],
  ...projects.map((project): [string, ...string[]] => ['tsc', '--project', project]),
]

for (const [program, ...args] of checks) {
  const passed = await passes(program, args)
  console.log(passed ? 'ok    ' : 'FAILED', program, ...args)
  if (!passed) process.exitCode = 1
}
