import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { abandonsApi, auditApi, type Endpoint, penaltiesApi } from '@seatkeeper/api/admin'
import { enterAsGuest, remotePlayer, StaffClient } from '@seatkeeper/api/headless'
import { TestServer } from '@seatkeeper/testkit'
import { registry } from '../games/registry.ts'
import { queriesAbout } from './queries.ts'

const target = 200
const runs = 7

const median = (times: number[]) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN)
const slowest = (times: number[]) => Math.round(Math.max(...times))

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function megabytesHeld({ pid }: TestServer): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])
  return Math.round(Number(stdout) / 1024)
}

/** Gives the number of queries that miss the target. */
async function measurePages(staff: StaffClient): Promise<number> {
  const [newest] = (await staff.call(abandonsApi.list, {})).rows
  if (!newest) throw new Error('The history holds no abandon')
  const queries = queriesAbout(newest.player.id, newest.id).map(([endpoint, input = {}]) => ({
    endpoint,
    input,
    times: [] as number[],
  }))
  // In rounds, so that a busy moment of the machine does not fall on all runs of one query.
  for (let run = 0; run < runs; run++) {
    for (const { endpoint, input, times } of queries) times.push(await timed(() => staff.call(endpoint, input)))
  }
  const results = queries.map(({ endpoint, input, times }) => ({
    query: `${endpoint.path} ${JSON.stringify(input)}`.slice(0, 70),
    'median ms': median(times),
    'slowest ms': slowest(times),
  }))
  console.table(results)
  return results.filter((result) => result['median ms'] >= target).length
}

/** A player pauses and resumes throughout. Like a move, each is confirmed only once its step is stored. */
async function measureExports(server: TestServer, staff: StaffClient): Promise<number> {
  const player = remotePlayer(server.url, await enterAsGuest(server.url), {
    game: registry.map(({ rules }) => rules),
    choose: () => null,
    recordsEvents: false,
  })
  await player.until(() => player.isSettled)
  await player.sit({ type: 'create_table', withBots: true })
  const command = async () => {
    player.client.act({ type: player.view.board.clock.pause ? 'resume' : 'pause' })
    await player.until(() => player.isSettled)
  }
  async function countRows(endpoint: Endpoint): Promise<number> {
    return (await (await staff.send(endpoint)).text()).split('\r\n').length - 2
  }

  const results = []
  for (const { export: endpoint } of [abandonsApi, penaltiesApi, auditApi]) {
    const before = await megabytesHeld(server)
    const start = performance.now()
    const progress: { rows?: number } = {}
    const download = countRows(endpoint).then((rows) => (progress.rows = rows))
    const waits = []
    while (progress.rows === undefined) waits.push(await timed(command))
    results.push({
      export: endpoint.path,
      rows: await download,
      seconds: Math.round(performance.now() - start) / 1000,
      'MB gained': (await megabytesHeld(server)) - before,
      'command, median ms': median(waits),
      'command, slowest ms': slowest(waits),
    })
  }
  player.close()
  console.table(results)
  return results.filter((result) => result['command, median ms'] >= target).length
}

const server = await TestServer.launch({ settings: { limits: { messagesPerSecond: 10_000 } } })
try {
  await server.stop()
  console.log('Filling the embedded database…')
  const history = await readFile(new URL('history.sql', import.meta.url), 'utf8')
  await server.query(history.replaceAll('$matches', '50000'))
  // As the server's own upkeep would have done over the weeks that this history spans.
  await server.query('VACUUM (ANALYZE)')
  await server.start()
  const staff = await StaffClient.join(server.url, await server.adminLink(), { name: 'bench', password: randomUUID() })
  const missed = (await measurePages(staff)) + (await measureExports(server, staff))
  console.log(missed === 0 ? `Every median is under ${target} ms.` : `${missed} medians reach ${target} ms.`)
  if (missed > 0) process.exitCode = 1
} finally {
  await server.close()
}
