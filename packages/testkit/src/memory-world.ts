import { defaultRingSize, Host, type HostEvent, type HostOptions, stateFrom } from '@seatkeeper/host'
import { type Duration, defaultPolicy, isRefusal, type Mode, type Policy } from '@seatkeeper/protocol'
import { type Alone, type Bot, type Game, type GameTypes, rulesFor, seatOf, type TableState } from '@seatkeeper/table'
import { HeadlessPlayer, type PlayerOptions } from './headless-player.ts'
import { MemoryNetwork } from './memory-network.ts'
import { MemoryStore } from './memory-store.ts'
import { ProcessClock } from './process-clock.ts'
import { VirtualClock } from './virtual-clock.ts'

export interface WorldOptions<G extends GameTypes> {
  game: Game<G>
  bot: Bot<G>
  choose: PlayerOptions<G>['choose']
  /** From 0 up to 1. */
  random: () => number
  policy?: Policy
  ringSize?: number
  commitEvery?: Duration
}

export interface TableOptions<G extends GameTypes> {
  mode?: Mode
  options?: Partial<G['options']>
  /** An invite code makes the table private, and gives it a waiting room. */
  code?: string
  /** With this, a match that has one human waits for them. */
  alone?: Alone
}

export type NetworkedPlayer<G extends GameTypes> = HeadlessPlayer<G> & { network: MemoryNetwork }

/** The real host and real clients, joined in memory, in virtual time. */
export class MemoryWorld<G extends GameTypes> {
  readonly clock = new VirtualClock()
  readonly store = new MemoryStore<G>(this.clock)
  readonly observed: HostEvent<G>[] = []
  /** Undefined between a crash and a restart. */
  host: Host<G> | undefined
  /** Freezing it freezes the host. */
  hostClock = new ProcessClock(this.clock)
  private readonly networks: MemoryNetwork[] = []
  private tablesOpened = 0
  private pagesOpened = 0

  constructor(private readonly options: WorldOptions<G>) {
    this.host = this.newHost()
  }

  get policy(): Policy {
    return this.options.policy ?? defaultPolicy
  }

  /** Another host over the same store. It runs nothing until it is told to. */
  newHost(changes: Partial<HostOptions<G>> = {}): Host<G> {
    const { game, bot, random, ringSize = defaultRingSize, commitEvery = 10 } = this.options
    const node = 'first'
    return new Host<G>({
      node,
      game,
      bot,
      ringSize,
      commitEvery,
      store: this.store,
      clock: this.hostClock,
      policy: this.policy,
      random: (bound) => Math.floor(random() * bound),
      observe: (event) => void this.observed.push(event),
      directory: {
        tableOf: (account) =>
          Promise.resolve(this.liveTables().find((table) => seatOf(this.stored(table).board, account) !== undefined)),
        ownerOf: (table) => Promise.resolve(this.liveTables().includes(table) ? node : undefined),
      },
      ...changes,
    })
  }

  /** Lets time pass until the promise settles. */
  async run<T>(promise: Promise<T>): Promise<T> {
    let settled = false
    const done = () => (settled = true)
    promise.then(done, done)
    await this.clock.until(() => settled)
    return promise
  }

  /** Seats the accounts in order, and bots after them. */
  async openTable(
    accounts: string[],
    { mode = 'casual', options, code, alone }: TableOptions<G> = {},
  ): Promise<string> {
    if (!this.host) throw new Error('The host is down')
    const setup = {
      id: `table-${++this.tablesOpened}`,
      mode,
      code: code ?? null,
      rules: rulesFor(this.policy, mode),
      options: this.options.game.schemas.options.parse(options ?? {}),
      botLevel: 'simple' as const,
      ...(alone && { alone }),
    }
    const players = accounts.map((account) => ({ account, name: account }))
    const board = await this.run(this.host.open({ setup, players, startNow: code === undefined }, 1))
    if (isRefusal(board)) throw new Error(`The table was refused: ${board.refused}`)
    return board.id
  }

  /** Loads a page, with a network of its own. */
  player(account: string, { login = account, ...changes }: Partial<PlayerOptions<G>> & { login?: string } = {}) {
    const { clock } = this
    const { game, choose, random } = this.options
    const network: MemoryNetwork = new MemoryNetwork({
      clock,
      account,
      login,
      random,
      accept: (link, identity) => {
        const { hostClock } = this
        const connection = this.host?.connect(link, identity)
        return (
          connection && {
            receive: (message) => hostClock.whenRunning(() => connection.receive(message)),
            closed: (reason) => hostClock.whenRunning(() => connection.closed(reason)),
          }
        )
      },
    })
    this.networks.push(network)
    const player = new HeadlessPlayer<G>({
      account,
      game,
      choose,
      random,
      clock,
      dial: network.dial,
      page: `page-${++this.pagesOpened}`,
      beacon: ({ table, page }) => void this.host?.submit(table, { type: 'closing', account, page }),
      ...changes,
    })
    return Object.assign(player, { network }) satisfies NetworkedPlayer<G>
  }

  /** `kill -9`: the host never runs again, and its sockets are reset. */
  crash(): void {
    this.hostClock.freeze()
    this.hostClock.cancelAll()
    this.host = undefined
    for (const network of this.networks) network.reset()
  }

  async restart(): Promise<void> {
    this.hostClock = new ProcessClock(this.clock)
    const host = this.newHost()
    await this.run(Promise.all(this.liveTables().map((table) => host.adopt(table, this.store.adopt(table), 'restart'))))
    this.host = host
  }

  /** A table as its journal has it. */
  stored(table: string): TableState<G> {
    const entries = this.store.entries(table)
    const state = stateFrom(this.options.game, { checkpoint: null, steps: entries.map(({ step }) => step) })
    if (!state) throw new Error(`Nothing is stored for ${table}`)
    return state
  }

  private liveTables(): string[] {
    return this.store.tables().filter((table) => this.stored(table).board.phase.kind !== 'ended')
  }
}
