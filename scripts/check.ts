import { glob } from 'tinyglobby'
import { passes, root } from './run.ts'
import { prismaClient } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

await buildWhenChanged(prismaClient)

const projects = await glob(['tsconfig.json', 'apps/*/tsconfig.json', 'e2e/tsconfig.json'], { cwd: root })
const checks: [program: string, ...args: string[]][] = [
  ['biome', 'format', '.'],
  // The directions that imports may take are among the lint rules.
  ['oxlint', '--type-aware', '--deny-warnings'],
  ...projects.map((project): [string, ...string[]] => ['tsc', '--project', project]),
]

for (const [program, ...args] of checks) {
  const passed = await passes(program, args)
  console.log(passed ? 'ok    ' : 'FAILED', program, ...args)
  if (!passed) process.exitCode = 1
}
