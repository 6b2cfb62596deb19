import closeWithGrace from 'close-with-grace'
import { startServer } from './server.ts'
import { readEnvironment } from './settings/environment.ts'
import { readSettings } from './settings/file.ts'
import { hasAdmin, recoveryLink } from './staff/recovery.ts'
import { warnOfUnsyncedCommits } from './storage/postgres-checks.ts'

/** The `serve` command: starts the server, says where it is, and stops it on a signal. */
export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const environment = readEnvironment(lan ? { ...process.env, HOST: '0.0.0.0' } : process.env)
  const server = await startServer(environment, await readSettings(environment.CONFIG_FILE))
  const closing = closeWithGrace({ delay: 15_000, logger: server.log }, async ({ err }) => {
    if (err) server.log.fatal({ err }, 'stopping after an unexpected error')
    await server.close()
  })
  server.core.membership.once('replaced', () => {
    console.error(`Another server has taken over as node ${server.node}, so this one stops.`)
    closing.close()
  })

  console.log(`Seatkeeper is ready at ${server.url}`)
  if (environment.PUBLIC_URL) console.log(`Players open ${environment.PUBLIC_URL}`)
  for (const address of server.lanAddresses) console.log(`Phones on the same network open ${address}`)
  if (lan && server.lanAddresses.length === 0) console.log('This machine is on no network that a phone could reach.')
  console.log(`Its data is in ${environment.DATABASE_URL ? 'PostgreSQL, at DATABASE_URL' : environment.DATA_DIR}`)
  await warnOfUnsyncedCommits(server.storage.db, server.log)
  if (!(await hasAdmin(server.storage.db))) {
    const link = recoveryLink(server.storage.key, environment.PUBLIC_URL ?? server.url, server.settings.console)
    console.log(`Create the console's first admin with this one-time link: ${link}`)
  }
}
