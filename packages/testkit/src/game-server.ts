import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { reservePort } from './reserve-port.ts'
import { RestartableServer } from './restartable-server.ts'
import { cleared, type ServerProcess } from './server-process.ts'
import { listens } from './service.ts'

export interface GameServerOptions {
  /** For the shell, such as `npm start`. The server must listen on `PORT`, and keep its data in `DATA_DIR`. */
  command: string
  cwd?: string
  /** More variables. Your own `DATABASE_URL` and `SECRET` are not passed on unless they are here. */
  env?: NodeJS.ProcessEnv
}

const isWindows = process.platform === 'win32'

function spawnCommand(
  { command, cwd, env }: GameServerOptions,
  port: number,
  onOutput: (text: string) => void,
): ServerProcess {
  // In a group of its own, so that a signal reaches the server behind a shell, npm or a loader.
  const child = spawn(command, { cwd, env, shell: true, detached: !isWindows, stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  let hasEnded = false
  function signal(name: NodeJS.Signals): void {
    if (hasEnded || child.pid === undefined) return
    if (isWindows) return void spawn('taskkill', ['/pid', String(child.pid), '/t', '/f'])
    try {
      process.kill(-child.pid, name)
    } catch {
      // The last of the group has only just ended.
    }
  }
  const kill = () => signal('SIGKILL')
  process.once('exit', kill)
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output += text
      onOutput(text)
    })
  }
  const exited = once(child, 'close')
    .then(() => child.exitCode)
    .finally(() => {
      hasEnded = true
      process.off('exit', kill)
    })

  async function untilListening(): Promise<number> {
    while (!(await listens(port))) {
      if (hasEnded)
        throw new Error(`"${command}" ended with code ${await exited}, before it listened on PORT:\n${output}`)
      await delay(50)
    }
    return port
  }
  exited.catch(() => {})
  return { ready: untilListening(), exited, pid: child.pid, signal }
}

/** Your own server, with a port and a data folder of its own. */
export class GameServer extends RestartableServer {
  private constructor(
    folder: string,
    private readonly options: GameServerOptions,
  ) {
    super(folder)
  }

  static async launch(options: GameServerOptions): Promise<GameServer> {
    const server = new GameServer(await mkdtemp(join(tmpdir(), 'seatkeeper-test-')), options)
    try {
      server.port = await reservePort()
      await server.start()
      return server
    } catch (error) {
      await server.close()
      throw error
    }
  }

  /** What the process is started with, beside this one's own variables. */
  get env() {
    return {
      ...cleared,
      HOST: '127.0.0.1',
      PORT: String(this.port),
      DATA_DIR: join(this.folder, 'data'),
      ...this.options.env,
    }
  }

  start(): Promise<void> {
    return this.run((onOutput) =>
      spawnCommand({ ...this.options, env: { ...process.env, ...this.env } }, this.port, onOutput),
    )
  }
}
