import { readFile } from 'node:fs/promises'
import { join as path } from 'node:path'
import { overviewApi } from '@seatkeeper/api/admin'
import { enterAsGuest, StaffClient } from '@seatkeeper/api/headless'
import { runCommand, TestServer } from '@seatkeeper/testkit'
import { describe, expect, onTestFinished } from 'vitest'
import { DiskImage, missingForDiskImages } from '../hosts/disk-image.ts'
import {
  briskMatches,
  eventually,
  expectConverged,
  finish,
  password,
  playIntoTrick,
  privateMatch,
  read,
  seen,
  test,
} from './scenario.ts'

const settings = { ...briskMatches, modes: { casual: { decision: '10m' } }, reconnect: { seatedEvery: '300ms' } }

/** A first start, in a folder that does not exist yet. */
async function serverOnImage(changes = {}) {
  const disk = new DiskImage()
  let server
  onTestFinished(async () => {
    await server?.kill()
    await server?.close()
    disk.remove()
  })
  const env = { DATA_DIR: path(disk.path, 'club', 'data') }
  server = await TestServer.launch({ settings: { ...settings, ...changes }, fresh: true, env })
  async function cutPower() {
    disk.cutPower()
    await server.kill()
    disk.restorePower()
  }
  return { disk, server, cutPower }
}

describe.skipIf(missingForDiskImages().length > 0)('on a disk image', { timeout: 300_000 }, () => {
  test('the power is cut just after the first start, just after a recovery, and in mid-trick, and nothing seen is lost', async ({
    join,
  }) => {
    const { server, cutPower } = await serverOnImage()
    // The second cut falls just after the recovery from the first.
    async function cutTwice() {
      for (let cuts = 0; cuts < 2; cuts++) await cutPower().then(() => server.start())
    }
    const key = await readFile(path(server.env.DATA_DIR, 'secret.key'), 'utf8')
    const login = await enterAsGuest(server.url)
    await cutTwice()
    expect(await read(server, { login }, '/api/me')).toEqual(login.me)
    expect(await readFile(path(server.env.DATA_DIR, 'secret.key'), 'utf8')).toBe(key)

    const players = await privateMatch(join, server)
    await playIntoTrick(players)
    const games = players.map(({ view }) => view.game)
    await cutTwice()
    await eventually(() =>
      players.every((player) => seen(player, 'fault').length > 0 || player.view.board.seats[0].grace),
    )
    await expectConverged(players)
    expect(players.map(({ view }) => view.game)).toEqual(games)
    await finish(players)
  })

  test('a finished backup, a restore and a clean stop each survive a power cut', async () => {
    const { disk, server, cutPower } = await serverOnImage()
    const login = await enterAsGuest(server.url)
    await server.stop()
    await cutPower()
    const backup = path(disk.path, 'club.gz')
    expect(await runCommand(server.env, 'backup', backup)).toMatchObject({ failed: false })
    await cutPower()
    expect(await runCommand(server.env, 'restore', backup, '--overwrite')).toMatchObject({ failed: false })
    await cutPower()
    await server.start()
    expect(await read(server, { login }, '/api/me')).toEqual(login.me)
  })

  test('while the disk is full tables wait and everything says why, and play goes on once there is room', async ({
    join,
  }) => {
    const { disk, server } = await serverOnImage({ storage: { upkeepEvery: '500ms' } })
    const staff = await StaffClient.join(server.url, await server.adminLink(), { name: 'Root', password })
    const players = await privateMatch(join, server)
    await playIntoTrick(players)

    const makeRoom = disk.fill()
    await players[0].until(({ stalled }) => stalled, 60_000)
    const card = players.find((player) => player.owesMove).move().play
    const full = { refused: 'unavailable', detail: 'disk_full' }
    const readiness = await fetch(`${server.url}/readyz`)
    expect([readiness.status, await readiness.json()]).toEqual([503, full])
    expect(await staff.attempt(overviewApi.read, {})).toEqual(full)
    expect(server.output).toContain('disk is full')
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200)

    makeRoom()
    await players[0].until(() => seen(players[0], 'fault').length > 0)
    expect(JSON.stringify(seen(players[0], 'moved'))).toContain(card)
    await finish(players)
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200)
    expect(server.output).toContain('has room again')
    await server.kill()
    await server.start()
    expect((await read(server, players[0], '/api/me/matches')).items).toHaveLength(1)
  })
})
