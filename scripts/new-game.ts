import { resolve } from 'node:path'
import manifest from '../package.json' with { type: 'json' }
import { answerHelp } from './help.ts'
import { writeFiles } from './new-game/files.ts'
import { filesInClub } from './new-game/in-club.ts'
import { Mistake, type NewGame, readRequest } from './new-game/request.ts'
import { writeStandalone } from './new-game/standalone.ts'
import { passes, root } from './run.ts'

answerHelp(
  'new-game -- NAME [--seats 2..6] [--standalone DIR]',
  'Writes a small working game, with its screen and tests, into games/NAME, and registers it in the club.\n' +
    'With --standalone it writes a project of its own into DIR instead, on the packed libraries. It has 3 seats by default.',
)

async function addToClub(game: NewGame): Promise<void> {
  const files = await filesInClub(root, game)
  await writeFiles(root, files)
  const isLinked = await passes('npx', ['--yes', manifest.packageManager, 'install', '--no-frozen-lockfile'])
  if (!isLinked || !(await passes('biome', ['format', '--write', ...Object.keys(files)]))) {
    console.error(`games/${game.id} is written and registered. Finish with pnpm install, and then npm run format.`)
    process.exit(1)
  }
  console.log(`Wrote games/${game.id}, and registered it. Its rules are in games/${game.id}/rules/index.ts.

  npm run dev
  npm run test:quick -- games/${game.id}
  npm run sim -- --game ${game.id} --runs 50`)
}

try {
  const { game, standalone } = readRequest(process.argv.slice(2))
  if (standalone === undefined) await addToClub(game)
  else {
    const folder = resolve(standalone)
    await writeStandalone(folder, game)
    console.log(`Wrote ${folder}. Its rules are in game.ts. In that folder:\n\n  npm install\n  npm start\n  npm test`)
  }
} catch (error) {
  if (!(error instanceof Mistake)) throw error
  console.error(error.message)
  process.exitCode = 1
}
