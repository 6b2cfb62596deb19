import { availableParallelism, cpus, totalmem } from 'node:os'
import { resolve } from 'node:path'
import { measureDiskUse } from '@seatkeeper/e2e/disk-use'
import { missingForNamespaces } from '@seatkeeper/e2e/namespaces'
import { isInstalled, missingForCluster, postgresUrl } from '@seatkeeper/testkit'
import { InvalidArgumentError, Option, program } from 'commander'
import { execaNode } from 'execa'
import { buildTrial, installPeers } from './build.ts'
import { type Contender, contenders, isOurs, ours } from './contender.ts'
import type { CrowdResult } from './crowds/measure.ts'
import { type CrowdName, scenarios } from './crowds/scenarios.ts'
import { measureInBrowser } from './in-browser.ts'
import { measureLines } from './lines/measure.ts'
import { timeBareCommit } from './load/bare-commit.ts'
import { timedTables } from './load/loaded-server.ts'
import { plot } from './load/plot.ts'
import { report } from './report.ts'
import type { Results } from './results.ts'
import { judge } from './targets.ts'
import type { Trial } from './trial.ts'

const kinds = ['load', 'capacity', 'returns', 'disk', 'faults', 'browser', 'failover', 'start', 'crowds'] as const
const crowdNames = Object.keys(scenarios)
const soakMinutes = 30

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above zero.')
  return Number(text)
}

const options = program
  .name('bench')
  .description('Measures Seatkeeper beside bare Socket.IO, Colyseus and boardgame.io, on loopback')
  .option('--json', 'print the results as JSON')
  .option('--check', 'fail if a target is missed')
  .option('--tables <count>', 'tables under full load', positive, 500)
  .option('--seconds <count>', 'how long that load is measured', positive, 120)
  .option('--rounds <count>', 'rounds of each cut, kill and start', positive, 3)
  .option('--node20 <program>', 'measure Seatkeeper under load on this Node 20 too')
  .option('--plot <file>', 'draw the latencies under load there, as SVG')
  .option('--profile <folder>', "write each server's CPU profile under load there")
  .addOption(new Option('--of <contenders...>', 'whom to measure').choices(contenders).default(contenders))
  .addOption(new Option('--only <kinds...>', 'what to measure').choices([...kinds, 'lines', 'soak']).default(kinds))
  .addOption(new Option('--crowds <names...>', 'which crowds').choices(crowdNames).default(crowdNames))
  .parse()
  .opts<{
    json?: true
    check?: true
    tables: number
    seconds: number
    rounds: number
    node20?: string
    plot?: string
    profile?: string
    of: Contender[]
    only: string[]
    crowds: CrowdName[]
  }>()
const { tables, seconds, rounds, of, only } = options
const longestTrial = ({ kind }: Trial) => (15 + rounds + seconds / 20 + (kind === 'soak' ? soakMinutes : 0)) * 60_000
const engines = ours.filter((name) => of.includes(name))
const asked = <Name>(kind: string, names: Name[]) => (only.includes(kind) ? names : [])
const measured = only.includes('load') || only.includes('faults') ? of : []
const usesPostgres = ['load', 'capacity', 'returns', 'faults', 'crowds'].some((kind) =>
  asked(kind, of).includes('postgres'),
)

const lacking = [
  ...(process.platform === 'linux' ? [] : ['Linux']),
  ...(measured.some((name) => name.startsWith('colyseus')) && parseInt(process.versions.node) < 22
    ? ['Node 22 or later, for Colyseus']
    : []),
  ...(usesPostgres && !postgresUrl ? ['TEST_DATABASE_URL'] : []),
  ...(only.includes('browser') && !isInstalled('nginx') ? ['nginx'] : []),
  ...(only.includes('lines') ? missingForNamespaces() : []),
  ...(only.includes('lines') && !isInstalled('socat') ? ['socat'] : []),
  ...(only.includes('lines') && parseInt(process.versions.node) < 24 ? ['Node 24 or later, for QUIC'] : []),
  ...(only.includes('failover') ? missingForCluster() : []),
]
if (lacking.length > 0)
  program.error(`This run needs: ${[...new Set(lacking)].join('; ')}. --of and --only choose less.`)
if (only.includes('load') && tables <= timedTables)
  program.error(`--tables must be above the ${timedTables} that are timed.`)

if (options.plot || !measured.every(isOurs)) {
  console.error('Installing the peers')
  await installPeers()
}
const trialProgram = await buildTrial()

/**
 * In megabytes. A small one keeps the clients' own pauses short, since they count in every latency. But it cannot hold
 * thousands of handshakes, and collecting it would then be the largest cost of a mass return.
 */
const youngGeneration = ({ kind }: Trial) => (kind === 'mass-return' || kind === 'crowd' ? 64 : 8)

/** A trial that fails says why itself, and must not take the others' results with it. */
async function run<Result>(trial: Trial): Promise<Result | undefined> {
  const { ipcOutput, failed } = await execaNode(trialProgram, [JSON.stringify(trial)], {
    env: { NODE_ENV: 'production' },
    ipc: true,
    nodeOptions: ['--max-old-space-size=6000', `--max-semi-space-size=${youngGeneration(trial)}`],
    stdout: 'ignore',
    stderr: 'inherit',
    timeout: longestTrial(trial),
    reject: false,
  })
  if (failed) {
    console.error(`This trial failed, and is left out: ${JSON.stringify(trial)}`)
    process.exitCode = 1
  }
  return ipcOutput[0] as Result | undefined
}

const memory = Math.round(totalmem() / 2 ** 30)
const machine = `Node ${process.versions.node}, ${availableParallelism()} cores (${cpus()[0]?.model}), ${memory} GB; ${tables} tables`
const results: Results = {
  machine,
  load: {},
  bareCommit: {},
  onNode20: {},
  capacity: {},
  returns: {},
  faults: {},
  crowds: [],
}

for (const contender of asked('load', of)) {
  const profile = options.profile && resolve(options.profile, `${contender}.cpuprofile`)
  results.load[contender] = await run({ kind: 'load', contender, tables, seconds, profile })
}
for (const engine of asked('load', engines)) {
  results.bareCommit[engine] = await timeBareCommit(engine)
  const node = options.node20
  if (node) results.onNode20[engine] = await run({ kind: 'load', contender: engine, tables, seconds, node })
}
if (options.plot) await plot(results, options.plot)
for (const contender of asked('capacity', engines)) {
  results.capacity[contender] = await run({ kind: 'capacity', contender, tables, seconds: seconds / 4 })
}
for (const contender of asked('returns', engines)) {
  results.returns[contender] = await run({ kind: 'mass-return', contender, tables, rounds })
}
if (only.includes('disk')) results.disk = await measureDiskUse()
if (only.includes('faults')) {
  // They mostly wait, so they run side by side.
  console.error('Faults, for about two minutes')
  const measure = async (contender: Contender) => {
    results.faults[contender] = await run({ kind: 'faults', contender })
  }
  await Promise.all(of.map(measure))
}
if (only.includes('browser')) {
  console.error('Tunnels in Chromium, for about five minutes')
  results.browser = await measureInBrowser()
}
if (only.includes('lines')) {
  console.error('Weak lines, for about four minutes')
  results.lines = await measureLines()
}
if (only.includes('failover')) {
  console.error('Killing and draining the nodes of a cluster')
  results.failover = await run({ kind: 'failover', rounds })
}
if (only.includes('start')) {
  console.error('Starting a fresh clone')
  results.start = await run({ kind: 'start', rounds })
}
for (const engine of asked('crowds', engines)) {
  for (const crowd of options.crowds) {
    for (const times of [1, 10]) {
      console.error(`${scenarios[crowd].title}: ${times * scenarios[crowd].size}, ${engine}`)
      const profile = options.profile && resolve(options.profile, `${engine}-${crowd}-${times}.cpuprofile`)
      const result = await run<CrowdResult>({ kind: 'crowd', crowd, engine, times, profile })
      if (result) results.crowds.push(result)
    }
  }
}
if (only.includes('soak')) {
  console.error(`Churn, for ${soakMinutes} minutes after a warm-up`)
  results.soak = await run({ kind: 'soak', minutes: soakMinutes })
}

const verdicts = judge(results)
console.log(options.json ? JSON.stringify({ ...results, verdicts }, null, 2) : report(results, verdicts))
if (options.check && !verdicts.every(({ holds }) => holds)) process.exitCode = 1
