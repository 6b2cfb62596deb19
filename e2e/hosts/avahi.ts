import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import which from 'which'
import type { HostProcess, Namespace } from './namespaces.ts'

/** What this machine lacks for an Avahi of a test's own. */
export const missingForAvahi = (): string[] =>
  ['avahi-daemon', 'avahi-browse', 'dbus-daemon', 'unshare'].filter(
    (program) => !which.sync(program, { nothrow: true }),
  )

const busSettings = (address: string) => `<busconfig>
  <listen>${address}</listen>
  <policy context="default">
    <allow own="*"/>
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>`

const daemonSettings = `[server]
host-name=avahi
use-ipv6=no
[wide-area]
enable-wide-area=no
`

async function untilItSays(daemon: HostProcess, words: string): Promise<void> {
  while (!daemon.output.includes(words)) {
    const ended = await Promise.race([daemon.exited.then(() => true), sleep(20, false)])
    if (ended) throw new Error(`It ended before saying "${words}":\n${daemon.output}`)
  }
}

/** Starts Avahi and a bus for it, which end with the namespace. Gives the environment that its tools need. */
export async function startAvahi(namespace: Namespace, folder: string): Promise<NodeJS.ProcessEnv> {
  const address = `unix:path=${join(folder, 'bus')}`
  const busFile = join(folder, 'bus.conf')
  const daemonFile = join(folder, 'avahi.conf')
  await writeFile(busFile, busSettings(address))
  await writeFile(daemonFile, daemonSettings)
  const env = { DBUS_SYSTEM_BUS_ADDRESS: address }

  const bus = namespace.spawn('dbus-daemon', ['--nofork', '--print-address', `--config-file=${busFile}`])
  await untilItSays(bus, 'guid=')
  // Its pid file and socket have fixed places, so it gets a /run of its own.
  const script = 'mount -t tmpfs tmpfs /run && exec avahi-daemon --no-drop-root --no-chroot --no-rlimits --file "$0"'
  const daemon = namespace.spawn('unshare', ['--mount', 'sh', '-c', script, daemonFile], env)
  await untilItSays(daemon, 'Server startup complete')
  return env
}
