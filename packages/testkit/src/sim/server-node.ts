import { Host, type HostEvent, type Identity, type Link, RefusedEntry } from '@seatkeeper/host'
import type { Duration } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { ServerEnd } from '../memory-network.ts'
import { ProcessClock } from '../process-clock.ts'
import { type Database, Outage } from './database.ts'
import type { Stage } from './stage.ts'
import type { Witness } from './witness.ts'

export interface NodeSettings {
  ringSize: number
  commitEvery: Duration
}

/** One process with the real host in it. Once it is dead, nothing that its code goes on to do reaches the world. */
export class ServerNode<G extends GameTypes> {
  readonly host: Host<G>
  readonly clock: ProcessClock
  readonly sockets = new Set<Link>()
  dead = false
  onNextWrite: (() => void) | undefined
  /** Only a table whose steps were refused may be given up. */
  private readonly refused = new Set<string | undefined>()
  private fuse: { left: number; blow(): void } | undefined

  constructor(
    readonly name: string,
    private readonly stage: Stage<G>,
    private readonly database: Database<G>,
    private readonly witnesses: Witness<G>[],
    settings: NodeSettings,
  ) {
    const { subject, dice, policy } = stage
    this.clock = new ProcessClock(stage.clock)
    this.host = new Host<G>({
      ...settings,
      node: name,
      game: subject.game,
      bot: (view, level) => subject.choose(view, level, dice.below),
      clock: this.clock,
      random: dice.below,
      policy,
      store: {
        append: (entries) => this.ask(() => database.append(entries), entries.length > 0),
        load: (table) => this.ask(() => database.load(table)),
      },
      directory: {
        tableOf: (account) => this.ask(() => database.tableOf(account)),
        ownerOf: (table) => this.ask(() => database.ownerOf(table)),
      },
      observe: (event) => this.observe(event),
    })
  }

  /** Blows after that many more dealings with the world: before or after a query, or between two sends. */
  lightFuse(left: number, blow: () => void): void {
    this.fuse = { left, blow }
  }

  kill(): void {
    this.dead = true
    this.clock.freeze()
    this.clock.cancelAll()
  }

  accept(link: Link, identity: Identity): ServerEnd {
    const { clock, witnesses, stage } = this
    const watched: Link = {
      send: (message) => {
        if (!this.survives()) return
        for (const witness of witnesses) witness.sent?.(identity, message)
        link.send(message)
      },
      close: (code) => {
        if (!this.survives()) return
        for (const witness of witnesses) witness.sent?.(identity, { type: 'bye', code })
        this.sockets.delete(link)
        link.close(code)
      },
    }
    let connection: ServerEnd | undefined
    this.sockets.add(link)
    clock.whenRunning(() => (connection = this.host.connect(watched, identity)))
    return {
      receive: (message) =>
        clock.whenRunning(() => {
          if (this.sockets.has(link)) for (const witness of witnesses) witness.heard?.(identity, message)
          connection?.receive(message)
        }),
      closed: (reason) =>
        clock.whenRunning(() => {
          if (this.sockets.delete(link)) stage.log?.(identity.page, `-> closed #${identity.connection}`)
          connection?.closed(reason)
        }),
    }
  }

  private survives(): boolean {
    if (!this.dead && this.fuse && this.fuse.left-- === 0) this.fuse.blow()
    return !this.dead
  }

  private ask<T>(query: () => Promise<T>, isWrite = false): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.survives()) return
      if (isWrite) this.onNextWrite?.()
      if (isWrite) this.onNextWrite = undefined
      const answer = (settle: () => void) => {
        if (this.survives()) this.clock.whenRunning(settle)
        else if (isWrite) this.stage.coverage.count('crash with a step unsent')
      }
      query().then(
        (result) => answer(() => resolve(result)),
        (error: unknown) => answer(() => reject(error)),
      )
    })
  }

  private observe(event: HostEvent<G>): void {
    if (this.dead) return
    if (event.type === 'gone' && event.why === 'fenced') this.stage.coverage.count('former owner fenced')
    if (event.type === 'error' && event.error instanceof RefusedEntry) this.refused.add(event.table)
    if (event.type === 'gone' && event.why === 'broken' && this.refused.has(event.table))
      this.database.giveUp(event.table)
    if (event.type === 'set_aside') this.stage.coverage.count('table set aside')
    if (event.type === 'gone') this.stage.log?.(this.name, `lets go of ${event.table}: ${event.why}`)
    if (event.type === 'error' && !(event.error instanceof Outage || event.error instanceof RefusedEntry))
      this.stage.fail('Nothing throws', String(event.error))
  }
}
