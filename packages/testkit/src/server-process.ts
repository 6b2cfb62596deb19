import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

export const repositoryRoot = fileURLToPath(new URL('../../..', import.meta.url))

const main = 'dist/server/main.js'

/** The developer's own values of these must not reach a test's server. */
export const cleared = {
  DATABASE_URL: '',
  REDIS_URL: '',
  NODE_ID: '',
  NODE_URL: '',
  SECRET: '',
  PUBLIC_URL: '',
  CONFIG_FILE: '',
  HOST: '',
  QUIC_PORT: '',
  QUIC_HOST: '',
  QUIC_URL: '',
  QUIC_CERT: '',
  QUIC_KEY: '',
}

/** Flags that `NODE_OPTIONS` does not allow, such as V8's. */
const nodeFlags = () => process.env.SERVER_NODE_FLAGS?.match(/\S+/g) ?? []

/** `SERVER_NODE` names another Node than the one that runs the tests. */
const nodeFor = (env: NodeJS.ProcessEnv) => env.SERVER_NODE ?? process.execPath

/** Runs one of the built server's commands, such as `backup`, to its end. */
export function runCommand(env: NodeJS.ProcessEnv, ...args: string[]) {
  const options = { cwd: repositoryRoot, env: { ...process.env, ...cleared, ...env } }
  return new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) => {
    execFile(nodeFor(env), [...nodeFlags(), main, ...args], options, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr }),
    )
  })
}

const running = new Set<ChildProcess>()
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL')
})

export interface ServerProcess {
  /** Resolves with the port. Rejects with the output if the process ends first. */
  ready: Promise<number>
  /** Resolves with the exit code, or null after a fatal signal. */
  exited: Promise<number | null>
  pid: number | undefined
  signal(name: NodeJS.Signals): void
}

/** Runs the built server once, or another program that says in the same words where it is ready. */
export function spawnServer(env: NodeJS.ProcessEnv, onOutput?: (text: string) => void, program = main): ServerProcess {
  const child = spawn(nodeFor(env), [...nodeFlags(), program], {
    cwd: repositoryRoot,
    env: { ...process.env, ...cleared, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  running.add(child)
  const exited = once(child, 'close').then(() => {
    running.delete(child)
    return child.exitCode
  })

  const ready = new Promise<number>((resolve, reject) => {
    let output = ''
    let port: string | undefined
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        onOutput?.(text)
        if (port) return
        output += text
        port = /is ready at http:\/\/\S+:(\d+)\s/.exec(output)?.[1]
        if (port) resolve(Number(port))
      })
    }
    exited.then((code) => reject(new Error(`The server ended with code ${code}:\n${output}`)), reject)
  })
  return { ready, exited, pid: child.pid, signal: (name) => void child.kill(name) }
}
