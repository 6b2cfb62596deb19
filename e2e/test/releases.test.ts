import { readdirSync } from 'node:fs'
import { join as path } from 'node:path'
import { abandonsApi } from '@seatkeeper/api/admin'
import { logIn, StaffClient } from '@seatkeeper/api/headless'
import { TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { releaseFacts, releasesFolder, unpackRelease } from './release-data.ts'
import { finish, read, test } from './scenario.ts'

const releases = readdirSync(releasesFolder).filter((name) => /^\d/.test(name))

test('this release has a data set', () => expect(releases).toContain(manifest.version))

/** How to start a server on each form of a release's data. */
const forms = {
  backup: (release) => ({ backup: path(releasesFolder, release, 'data.backup.gz') }),
  'embedded database': (release) => ({ fresh: true, env: { DATA_DIR: unpackRelease(release) } }),
}

for (const [release, form] of releases.flatMap((name) => Object.keys(forms).map((key) => [name, key]))) {
  test(`the ${form} of release ${release} opens, its ban holds, and its match is finished`, async ({ join }) => {
    const facts = releaseFacts(release)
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
    expect(players[0].view.board.game).toEqual({ id: 'hearts', version: 1 })
    expect(players[0].view.game).toMatchObject(facts.firstPlayerSees)
    expect((await read(server, players[0], `/api/tables/${players[0].view.board.id}/chat`)).lines).toHaveLength(4)

    const banned = await arrive(facts.banned)
    expect(banned.login.me).toMatchObject({ rating: 1450, ratings: { hearts: 1450 } })
    expect(await banned.client.request({ type: 'join_queue', mode: 'ranked' })).toEqual({ refused: 'banned' })
    await finish(players)

    const table = players[0].view.board.id
    expect((await read(server, players[0], `/api/matches/${table}/ratings`)).changes).toHaveLength(3)
    expect((await read(server, players[0], '/api/leaderboard?game=hearts')).items).toHaveLength(3)
    expect((await read(server, players[0], `/api/matches/${table}/replay`)).steps[0].setup.game.id).toBe('hearts')
    const staff = await StaffClient.join(server.url, await server.adminLink(), {
      name: 'Root',
      password: facts.password,
    })
    const [{ id }] = (await staff.call(abandonsApi.list, {})).rows
    expect((await staff.call(abandonsApi.read, { id })).timeline).toMatchObject({ game: 'hearts', lowestWins: true })

    // Release 0.1.0 packed nothing.
    if (!facts.packed) return
    const replay = await read(server, await arrive(facts.packed.player), `/api/matches/${facts.packed.table}/replay`)
    expect(replay.steps).toHaveLength(facts.packed.steps)
  })
}
