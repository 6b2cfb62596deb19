import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { cleared, copyDataTemplate, repositoryRoot } from '@seatkeeper/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { missingForAvahi, startAvahi } from '../hosts/avahi.ts'
import { type HostProcess, missingForNamespaces, type Namespace, VirtualLan } from '../hosts/namespaces.ts'

const main = join(repositoryRoot, 'dist/server/main.js')
const nodeFlags = process.env.SERVER_NODE_FLAGS?.split(' ') ?? []
const patiently = { timeout: 90_000, interval: 50 }
const byName = /By name, they open (http:\/\/(\S+)\.local:3000)\n/

const seatkeeper = (namespace: Namespace, ...args: string[]) => namespace.run(process.execPath, [main, ...args])
const discover = async (namespace: Namespace) =>
  JSON.parse((await seatkeeper(namespace, 'discover', '--json', '--wait', '1.5')).output)

async function untilItSays(program: HostProcess, words: RegExp) {
  await vi.waitFor(() => expect(program.output).toMatch(words), patiently)
  return words.exec(program.output)
}

/** Every `--lan` server must start through this, in a namespace: elsewhere it would announce on a real network. */
async function network() {
  const lan = new VirtualLan()
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-lan-'))
  onTestFinished(async () => {
    await lan.remove()
    await rm(folder, { recursive: true })
  })
  async function serve(namespace: Namespace, ...args: string[]) {
    const DATA_DIR = await mkdtemp(join(folder, 'data-'))
    await copyDataTemplate(DATA_DIR)
    const env = { ...cleared, HOST: '0.0.0.0', PORT: '3000', DATA_DIR }
    const server = namespace.spawn(process.execPath, [...nodeFlags, main, ...args], env)
    await untilItSays(server, /Its data is in/)
    return server
  }
  return { lan, folder, serve }
}

/** What a page at `url` is answered when it enters as a guest, with the host's name resolved to `address`. */
async function enterFrom(namespace: Namespace, url: string, address: string, origin = url) {
  const script = `
    const [url, hostname, origin] = process.argv.slice(1)
    const headers = { host: new URL(url).host, origin, 'content-type': 'application/json' }
    const print = ({ statusCode }) => process.stdout.write(String(statusCode), () => process.exit())
    http.request(url + '/api/session', { method: 'POST', hostname, headers }, print).end('{}')`
  return (await namespace.run(process.execPath, ['-e', script, url, address, origin])).output
}

describe.skipIf([...missingForNamespaces(), ...missingForAvahi()].length > 0)('on a LAN', { timeout: 300_000 }, () => {
  test('Avahi finds a server, a page at its name may play, and stopping withdraws it', async () => {
    const { lan, folder, serve } = await network()
    const [club, { namespace: phone }] = [lan.addHost(), lan.addHost()]
    const [server, avahi] = await Promise.all([serve(club.namespace, '--lan'), startAvahi(phone, folder)])
    const [, url, name] = await untilItSays(server, byName)
    expect(server.output).toContain(`open http://${club.address}:3000\n`)

    const browser = phone.spawn('avahi-browse', ['--parsable', '--resolve', '_seatkeeper._tcp'], avahi)
    const [resolved] = await untilItSays(browser, /^=.*\n/m)
    // The last field is the TXT record, which is empty: no invite code, nor anything else.
    expect(resolved).toBe(`=;eth0;IPv4;${name};_seatkeeper._tcp;local;${name}.local;${club.address};3000;\n`)
    expect(await enterFrom(phone, url, club.address)).toBe('200')
    expect(await enterFrom(phone, url, club.address, 'http://another.local:3000')).toBe('403')

    // Without a goodbye, Avahi would list it for 75 minutes.
    expect(await server.stop()).toBe(0)
    await untilItSays(browser, new RegExp(`^-;eth0;IPv4;${name};`, 'm'))
  })

  test('two servers that want one name get two, and discover lists them but not one without --lan', async () => {
    const { lan, serve } = await network()
    const [first, second, unannounced] = [lan.addHost(), lan.addHost(), lan.addHost()]
    const [servers] = await Promise.all([
      Promise.all([first, second].map(({ namespace }) => serve(namespace, '--lan'))),
      serve(unannounced.namespace),
    ])
    await Promise.all(servers.map((server) => untilItSays(server, byName)))

    // On a busy machine both may take the name at first, so the last that each printed counts.
    const printed = () =>
      [first, second]
        .map(({ address }, index) => {
          const [, url, name] = [...servers[index].output.matchAll(new RegExp(byName, 'g'))].at(-1)
          return { name, url, addresses: [`http://${address}:3000`] }
        })
        .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    for (const { namespace } of [unannounced, first]) {
      await vi.waitFor(async () => expect(await discover(namespace)).toEqual(printed()), patiently)
    }
    const [winner, loser] = printed()
    expect(loser.name).not.toBe(winner.name)
    expect(loser.name).toMatch(/^seatkeeper-[\da-f]{4}-\d$/)
  })

  test('discover says when it hears nothing, and prints a name with control characters as text', async () => {
    const { lan, folder } = await network()
    const [{ namespace: laptop }, other] = [lan.addHost(), lan.addHost()]
    const [words, list] = await Promise.all([seatkeeper(laptop, 'discover', '--wait', '0.2'), discover(laptop)])
    expect(words).toEqual({ code: 0, output: expect.stringContaining('No server was heard') })
    expect(list).toEqual([])

    const avahi = await startAvahi(other.namespace, folder)
    other.namespace.spawn('avahi-publish', ['-s', 'Café\u001b[2J\n\u009b\u202e', '_seatkeeper._tcp', '80'], avahi)
    const listed = `Café\uFFFD[2J\uFFFD\uFFFD\uFFFD\n  http://avahi.local:80\n  http://${other.address}:80\n`
    await vi.waitFor(
      async () => expect(await seatkeeper(laptop, 'discover', '--wait', '1.5')).toEqual({ code: 0, output: listed }),
      patiently,
    )
  })

  test('where the mDNS port cannot be had, the server says so and serves all the same', async () => {
    const { lan, serve } = await network()
    const [club, phone] = [lan.addHost(), lan.addHost()]
    const holdPort = "dgram.createSocket('udp4').bind(5353, () => console.log('held'))"
    await untilItSays(club.namespace.spawn(process.execPath, ['-e', holdPort]), /held/)

    const server = await serve(club.namespace, '--lan')
    await untilItSays(server, /mDNS is unavailable: .*EADDRINUSE/)
    expect(await enterFrom(phone.namespace, `http://${club.address}:3000`, club.address)).toBe('200')
    expect(await server.stop()).toBe(0)
    expect(server.output).not.toMatch(byName)
  })

  test('discover refuses a senseless wait, and says why it cannot listen on no network', async () => {
    const alone = (await network()).lan.addNamespace()
    expect(await Promise.all([seatkeeper(alone, 'discover', '--wait', 'soon'), seatkeeper(alone, 'discover')])).toEqual(
      [
        { code: 1, output: '--wait must be a number of seconds, above 0 and at most 60.\n' },
        { code: 1, output: 'Cannot listen for servers: this machine is on no network\n' },
      ],
    )
  })
})
