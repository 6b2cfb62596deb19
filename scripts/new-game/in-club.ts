import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { glob } from 'tinyglobby'
import { type Files, starter, starterFile, withDependencies } from './files.ts'
import { type Registration, register } from './registry-text.ts'
import { Mistake, type NewGame } from './request.ts'

function registrations({ id, identifier }: NewGame): Registration[] {
  const [rules, bots, ui, subject] = [
    `${identifier}Rules`,
    `${identifier}Bots`,
    `${identifier}Ui`,
    `${identifier}Subject`,
  ]
  const ofRules: Registration['imports'][number] = ['rules', 'game', rules]
  const withBots = {
    list: 'registry',
    imports: [['bots', 'bots', bots], ofRules],
    entry: `{ rules: ${rules}, bots: ${bots} }`,
  } satisfies Partial<Registration>
  return [
    { file: 'apps/server/src/club/games/registry.ts', ...withBots },
    { file: 'apps/demo/src/games/registry.ts', ...withBots },
    {
      file: 'apps/web/src/games/registry.ts',
      list: 'registry',
      imports: [ofRules],
      entry: `{ rules: ${rules}, load: () => import('@seatkeeper/${id}/ui') }`,
    },
    {
      file: 'apps/admin/src/games/registry.ts',
      list: 'registry',
      imports: [ofRules, ['ui', 'ui', ui]],
      entry: `{ rules: ${rules}, ui: ${ui} }`,
    },
    {
      file: 'e2e/sim/registry.ts',
      list: 'subjects',
      imports: [['simulation', 'subject', subject]],
      entry: `'${id}': ${subject}`,
    },
  ]
}

async function requireFreeName(workspace: string, id: string): Promise<void> {
  if (existsSync(join(workspace, 'games', id))) throw new Mistake(`games/${id} exists already.`)
  for (const file of await glob(['{apps,examples,games,packages}/*/package.json', '*/package.json'], {
    cwd: workspace,
  })) {
    const { name } = JSON.parse(await readFile(join(workspace, file), 'utf8'))
    if (name === `@seatkeeper/${id}`) throw new Mistake(`${file} already has the name ${name}. Choose another.`)
  }
}

/** The game's folder, and each registry and manifest with the game in it. */
export async function filesInClub(workspace: string, game: NewGame): Promise<Files> {
  await requireFreeName(workspace, game.id)
  const packageName = `@seatkeeper/${game.id}`
  const files: Files = {}
  for (const path of await glob(['package.json', '{rules,bots,ui,simulation,test}/*'], { cwd: starter })) {
    files[`games/${game.id}/${path}`] = await starterFile(path, game)
  }
  const read = (path: string) => readFile(join(workspace, path), 'utf8')
  for (const registration of registrations(game)) {
    const { file } = registration
    const manifest = file.replace(/\/(src|sim)\/.*/, '/package.json')
    files[file] = register(await read(file), packageName, registration)
    files[manifest] = withDependencies(await read(manifest), { [packageName]: 'workspace:*' })
  }
  return files
}
