import { expect, test } from '../fixtures/test.ts'

for (const fault of ['kill', 'freeze'] as const) {
  test(`a server that a test left after ${fault}() answers the next`, async ({ server, servers, settings }) => {
    await server[fault]()
    const { url } = await servers.with(settings)
    expect((await fetch(`${url}/healthz`)).status).toBe(200)
  })
}
