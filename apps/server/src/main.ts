#!/usr/bin/env node
import { readKey } from '@seatkeeper/store/key'
import { StartupError } from '@seatkeeper/store/startup-error'
import closeWithGrace from 'close-with-grace'
import { type Command, program } from 'commander'
import { hasAdmin, recoveryLink } from './club/staff/recovery.ts'
import { type Announcement, announce } from './platform/mdns/announce.ts'
import type { DiscoverOptions } from './platform/mdns/discover-command.ts'
import { version } from './platform/process/version.ts'
import { readEnvironment } from './platform/settings/environment.ts'
import { formatSettings, readSettings } from './platform/settings/file.ts'

const environmentHelp = `
To let phones on the same network play: seatkeeper --lan

Environment:
  PORT          port to listen on; 0 lets the system choose (3000)
  HOST          address to listen on; 0.0.0.0 opens it to the network (127.0.0.1)
  DATA_DIR      where the embedded database and the key are kept (./data)
  DATABASE_URL  a PostgreSQL database to use instead of the embedded one
  SECRET        what the journal's key is derived from (made once in DATA_DIR)
  PUBLIC_URL    the address that players open, when behind a proxy
  QUIC_PORT     a UDP port for WebTransport; needs Node 24 or 26
  QUIC_HOST     address that it listens on (HOST)
  QUIC_URL      where players reach that port (the page's host)
  QUIC_CERT     its certificate, a PEM file (self-made)
  QUIC_KEY      that certificate's key
  REDIS_URL     Redis, for the nodes of a cluster
  NODE_ID       this node's name in a cluster
  NODE_URL      where the other nodes reach this one
  METRICS_TOKEN opens /metrics to those who send it as a bearer token
  CONFIG_FILE   a YAML settings file
  LOG_LEVEL     trace, debug, info, warn, error, fatal or silent (info)`

// Loading the whole server takes half a second, which the other commands need not wait for.
const loadServer = () => import('./app.ts')
const loadBackups = () => import('./platform/backup/commands.ts')
const loadDoctor = () => import('./features/health/doctor-command.ts')
const loadDiscover = () => import('./platform/mdns/discover-command.ts')

function announceByName(url: string): Announcement {
  return announce(Number(new URL(url).port || 80), {
    onNamed: (address) => console.log(`By name, they open ${address}`),
    onFailed: (reason) => console.log(`It cannot be found by name, because mDNS is unavailable: ${reason}`),
  })
}

/** Starts the server, says where it is, and stops it on a signal. */
async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const environment = readEnvironment(lan ? { ...process.env, HOST: '0.0.0.0' } : process.env)
  const { startServer } = await loadServer()
  const server = await startServer(environment, (await readSettings(environment.CONFIG_FILE)).written)
  const { storage, log } = server
  const announcement = lan && server.lanAddresses.length > 0 ? announceByName(server.url) : undefined
  const closing = closeWithGrace({ delay: 15_000, logger: log }, async ({ err }) => {
    if (err) log.fatal({ err }, 'stopping after an unexpected error')
    await Promise.all([announcement?.withdraw(), server.close()])
  })
  server.membership.once('replaced', () => {
    console.error(`Another server has taken over as node ${server.node}, so this one stops.`)
    closing.close()
  })

  console.log(`Seatkeeper is ready at ${server.url}`)
  if (environment.PUBLIC_URL) console.log(`Players open ${environment.PUBLIC_URL}`)
  for (const address of server.lanAddresses) console.log(`Phones on the same network open ${address}`)
  if (lan && server.lanAddresses.length === 0) console.log('This machine is on no network that a phone could reach.')
  // Asked first, since the server may be stopped while it waits for its name.
  const needsAdmin = !(await hasAdmin(storage.db))
  await announcement?.started
  console.log(`Its data is in ${environment.DATABASE_URL ? 'PostgreSQL, at DATABASE_URL' : environment.DATA_DIR}`)
  if (needsAdmin) {
    const link = recoveryLink(storage.key, environment.PUBLIC_URL ?? server.url, server.settings.console)
    console.log(`Create the console's first admin with this one-time link: ${link}`)
  }
}

async function printAdminLink(): Promise<void> {
  const environment = readEnvironment(process.env)
  const { settings } = await readSettings(environment.CONFIG_FILE)
  const address = environment.PUBLIC_URL ?? `http://localhost:${environment.PORT}`
  console.log(recoveryLink(await readKey(environment), address, settings.console))
}

async function printSettings(file: string | undefined): Promise<void> {
  const { settings } = await readSettings(file ?? readEnvironment(process.env).CONFIG_FILE)
  process.stdout.write(formatSettings(settings))
}

program
  .name('seatkeeper')
  .description('A card club that keeps your seat')
  .version(version)
  .addHelpText('after', environmentHelp)
program
  .command('serve', { isDefault: true })
  .description('run the server (the default)')
  .option('--lan', 'open it to the local network, announce it there, and print the addresses for phones')
  .allowExcessArguments()
  .action(async (options: { lan?: boolean }, { args: [unknown] }: Command) => {
    if (unknown) program.error(`There is no command "${unknown}". See seatkeeper --help.`)
    await serve(options)
  })
program
  .command('discover')
  .description('list the servers that were started with --lan on this network')
  .option('--json', 'print them as JSON', false)
  .option('--wait <seconds>', 'how long to listen', '3')
  .action(async (options: DiscoverOptions) => {
    const { discover } = await loadDiscover()
    await discover(options)
  })
program
  .command('settings')
  .description('check the settings file, and print it with its defaults')
  .argument('[file]', 'a settings file, instead of CONFIG_FILE')
  .action(printSettings)
program
  .command('doctor')
  .description('check the address, the proxy, the disk, the clock, the backups and the key; exits with 1 on a failure')
  .option('--json', 'print the findings as JSON', false)
  .action(async ({ json }: { json: boolean }) => {
    const { doctor } = await loadDoctor()
    if (!(await doctor(readEnvironment(process.env), json))) process.exitCode = 1
  })
program
  .command('admin-link')
  .description("print a one-time link that creates an admin, or replaces an admin's lost password")
  .action(printAdminLink)
program
  .command('backup')
  .description('write all data to one file, while the server runs or not')
  .argument('[file]', 'where to write it (a dated name in this folder)')
  .action(async (file: string | undefined) => {
    const { backUp } = await loadBackups()
    await backUp(readEnvironment(process.env), file)
  })
program
  .command('restore')
  .description('fill DATA_DIR, or DATABASE_URL, from a backup')
  .argument('<file>', 'the backup')
  .option('--overwrite', 'replace the data that is there', false)
  .action(async (file: string, { overwrite }: { overwrite: boolean }) => {
    const { restore } = await loadBackups()
    await restore(readEnvironment(process.env), file, overwrite)
  })

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof StartupError)) throw error
  program.error(error.message)
}
