import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'

const host = '127.0.0.1'

export const isInstalled = (program: string) => spawnSync(program, ['-v']).error === undefined

export function listens(port: number): Promise<boolean> {
  const socket = connect(port, host)
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy())
}

/** Someone else's server, such as Redis, on a port of loopback. */
export class Service {
  private child: ChildProcess | undefined

  constructor(
    readonly port: number,
    private readonly program: string,
    private readonly args: string[],
    private readonly options: Pick<SpawnOptions, 'uid' | 'gid' | 'cwd'> = {},
  ) {}

  async start(): Promise<void> {
    const child = spawn(this.program, this.args, { ...this.options, stdio: ['ignore', 'ignore', 'inherit'] })
    const end = () => child.kill('SIGKILL')
    process.once('exit', end)
    child.once('exit', () => process.off('exit', end))
    this.child = child
    while (!(await listens(this.port))) {
      if (child.exitCode !== null) throw new Error(`${this.program} ended with code ${child.exitCode}`)
      await delay(20)
    }
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const { child } = this
    this.child = undefined
    if (child?.kill(signal)) await once(child, 'exit')
  }
}
