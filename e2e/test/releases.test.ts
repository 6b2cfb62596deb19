import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { logIn, TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { finish, read, test } from './scenario.ts'

const folder = path(import.meta.dirname, '../releases')
const releases = readdirSync(folder).filter((name) => /^\d/.test(name))

test('this release has a data set', () => expect(releases).toContain(manifest.version))

/** How to start a server on each form of a release's data. */
const forms = {
  backup: (release) => ({ backup: path(folder, release, 'data.backup.gz') }),
  'embedded database': (release) => {
    const DATA_DIR = mkdtempSync(path(tmpdir(), 'seatkeeper-release-'))
    onTestFinished(() => rmSync(DATA_DIR, { recursive: true }))
    execFileSync('tar', ['-xf', path(folder, release, 'embedded.tar.xz'), '-C', DATA_DIR])
    return { fresh: true, env: { DATA_DIR } }
  },
}

for (const [release, form] of releases.flatMap((name) => Object.keys(forms).map((key) => [name, key]))) {
  test(`the ${form} of release ${release} opens, its ban holds, and its match is finished`, async ({ join }) => {
    const facts = JSON.parse(readFileSync(path(folder, release, 'facts.json'), 'utf8'))
    const options = forms[form](release)
    const server = await TestServer.launch({ ...options, env: { ...options.env, SECRET: facts.secret } })
    onTestFinished(() => server.close())
    const arrive = async (name) => join(server, await logIn(server.url, { name, password: facts.password }))

    const players = await Promise.all(facts.playing.map(arrive))
    for (const player of players) {
      // These are new logins, and the seats are held for the old ones.
      player.client.playHere()
      await player.until(({ place }) => place.kind === 'seat')
    }
    expect(players[0].view.game).toMatchObject(facts.firstPlayerSees)
    expect((await read(server, players[0], `/api/tables/${players[0].view.board.id}/chat`)).lines).toHaveLength(4)

    const banned = await arrive(facts.banned)
    expect(banned.login.me.rating).toBe(1450)
    expect(await banned.client.request({ type: 'join_queue', mode: 'ranked' })).toEqual({ refused: 'banned' })
    await finish(players)
  })
}
