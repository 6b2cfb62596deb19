import { rm } from 'node:fs/promises'
import type { ServerProcess } from './server-process.ts'

/** A server in a process of its own, whose port and temporary folder outlive that process. */
export abstract class RestartableServer {
  private process: ServerProcess | undefined
  /** Standard output and standard error, of every run so far. */
  output = ''
  port = 0

  protected constructor(protected readonly folder: string) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`
  }

  /** Undefined while it is stopped. */
  get pid(): number | undefined {
    return this.process?.pid
  }

  /** Starts it again, on the same port and data. */
  abstract start(): Promise<void>

  /** SIGTERM. Resolves with the exit code. */
  stop(): Promise<number | null> {
    return this.end('SIGTERM')
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    await this.end('SIGKILL')
  }

  freeze(): void {
    this.process?.signal('SIGSTOP')
  }

  thaw(): void {
    // Windows has no such signal, and so cannot have frozen it.
    if (process.platform !== 'win32') this.process?.signal('SIGCONT')
  }

  /** Ends the process and removes its data. */
  async close(): Promise<void> {
    // A graceful end lets the embedded database remove its socket's folder.
    await this.stop()
    await rm(this.folder, { recursive: true, force: true })
  }

  protected async run(spawn: (onOutput: (text: string) => void) => ServerProcess): Promise<void> {
    if (this.process) throw new Error('The server is already running.')
    this.process = spawn((text) => {
      this.output += text
    })
    this.port = await this.process.ready
  }

  private async end(signal: NodeJS.Signals): Promise<number | null> {
    this.process?.signal(signal)
    this.thaw()
    const code = (await this.process?.exited) ?? null
    this.process = undefined
    return code
  }
}
