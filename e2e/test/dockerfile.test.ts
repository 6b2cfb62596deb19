import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { reservePort } from '@seatkeeper/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { followDockerfile, unprivileged } from '../hosts/dockerfile.ts'
import { run, temporaryFolder } from '../hosts/programs.ts'

test('the Dockerfile’s steps, in a clean folder, give a server that passes its health check', {
  timeout: 1_200_000,
}, async ({ skip }) => {
  const node = process.env.NODE_24
  skip(!node, 'NODE_24 does not name the Node that the image has')
  const folder = await temporaryFolder()
  const image = await followDockerfile(folder, node)
  // An image holds nothing of the stage that built it.
  await rm(join(folder, 'build'), { recursive: true })
  expect(image).toMatchObject({ isRoot: false, env: { HOST: '0.0.0.0' } })

  // Here no container stands between that address and the real network.
  const env = { ...image.env, HOST: '127.0.0.1', PORT: String(await reservePort()) }
  const inImage = { cwd: image.cwd, env, ...unprivileged }
  const isHealthy = () => run('sh', ['-c', image.healthCheck], inImage).then(Boolean, () => false)
  expect(await isHealthy()).toBe(false)

  const [program, ...args] = image.entrypoint
  const server = spawn(program, args, { ...inImage, stdio: ['ignore', 'ignore', 'inherit'] })
  const exited = once(server, 'exit')
  onTestFinished(() => server.kill() && exited)
  await vi.waitUntil(isHealthy, { timeout: 180_000, interval: 1_000 })
  for (const page of ['/', '/admin/']) {
    expect(await (await fetch(`http://127.0.0.1:${env.PORT}${page}`)).text()).toContain('<script')
  }
  server.kill('SIGTERM')
  expect(await exited).toEqual([0, null])
})
