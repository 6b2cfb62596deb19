import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import which from 'which'

const ip = (...args: string[]) => execFileSync('ip', args, { stdio: 'pipe' })

/** What this machine lacks for network namespaces. */
export const missingForNamespaces = (): string[] => [
  ...(process.getuid?.() === 0 ? [] : ['root']),
  ...(which.sync('ip', { nothrow: true }) ? [] : ['iproute2']),
]

/** A program that was started in a namespace. */
export class HostProcess {
  /** Standard output and standard error so far. */
  output = ''
  /** Resolves with the exit code, or null after a fatal signal. */
  readonly exited: Promise<number | null>

  constructor(private readonly child: ChildProcess) {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.output += text))
    }
    this.exited = new Promise((resolve, reject) => child.once('close', resolve).once('error', reject))
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal)
    return this.exited
  }
}

/** A network namespace. `VirtualLan` makes and removes them. */
export class Namespace {
  readonly name = `seatkeeper-${randomBytes(6).toString('hex')}`
  private readonly processes: HostProcess[] = []

  constructor() {
    ip('netns', 'add', this.name)
  }

  /** Runs `ip` in it. */
  ip(...args: string[]): void {
    ip('-netns', this.name, ...args)
  }

  spawn(program: string, args: string[], env: NodeJS.ProcessEnv = {}): HostProcess {
    const child = spawn('ip', ['netns', 'exec', this.name, program, ...args], {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    const started = new HostProcess(child)
    this.processes.push(started)
    return started
  }

  /** Runs a program in it to its end. */
  async run(program: string, args: string[], env?: NodeJS.ProcessEnv) {
    const started = this.spawn(program, args, env)
    const code = await started.exited
    return { code, output: started.output }
  }

  /** Kills what was started in it. Its interfaces go with it. */
  remove(): Promise<unknown> {
    const ended = Promise.allSettled(this.processes.map((started) => started.stop('SIGKILL')))
    ip('netns', 'delete', this.name)
    return ended
  }
}

export interface Host {
  namespace: Namespace
  /** Of its `eth0`. */
  address: string
}

/** Hosts on one switch, each a namespace. No interface is ever in the machine's own, so no packet can leave. */
export class VirtualLan {
  private readonly namespaces: Namespace[] = []
  private switch: Namespace | undefined
  private hosts = 0
  // Runs to its first `await` even as the process exits, and by then everything is removed.
  private readonly removeOnExit = () => void this.remove()

  constructor() {
    process.once('exit', this.removeOnExit)
  }

  /** A host that is plugged into nothing. */
  addNamespace(): Namespace {
    const namespace = new Namespace()
    this.namespaces.push(namespace)
    namespace.ip('link', 'set', 'lo', 'up')
    return namespace
  }

  addHost(): Host {
    const hub = (this.switch ??= this.addSwitch())
    const namespace = this.addNamespace()
    const port = `port${++this.hosts}`
    const address = `192.168.77.${this.hosts}`
    hub.ip('link', 'add', port, 'type', 'veth', 'peer', 'name', 'eth0', 'netns', namespace.name)
    hub.ip('link', 'set', port, 'master', 'switch', 'up')
    namespace.ip('address', 'add', `${address}/24`, 'dev', 'eth0')
    namespace.ip('link', 'set', 'eth0', 'up')
    return { namespace, address }
  }

  async remove(): Promise<void> {
    process.off('exit', this.removeOnExit)
    // One that fails must not keep the others.
    await Promise.all(this.namespaces.splice(0).map(async (namespace) => namespace.remove()))
  }

  private addSwitch(): Namespace {
    const hub = this.addNamespace()
    hub.ip('link', 'add', 'switch', 'up', 'type', 'bridge', 'mcast_snooping', '0')
    return hub
  }
}
