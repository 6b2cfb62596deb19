import { randomInt } from 'node:crypto'
import { defaultRingSize, Host, type HostEvent, type Store } from '@seatkeeper/host'
import { type Policy, wallClock } from '@seatkeeper/protocol'
import { inChunks, type StoreLog, type TableRows } from '@seatkeeper/store'
import { type Board, type GameTypes, type PlayableGame, requireGame, seatOf } from '@seatkeeper/table'

export interface LiveTableDependencies {
  games: PlayableGame[]
  journal: Store<GameTypes>
  rows: TableRows
  policy: Policy
  log: StoreLog
}

const node = 'main'
const adoptedAtOnce = 50
/** Bots think on the thread that runs the tables. */
const searchTime = 20

const secureRandom = (bound: number) => randomInt(bound)

/** Every live table is in this one process, so the host itself knows who sits where, and no row has to agree with it. */
export class LiveTables {
  readonly host: Host<GameTypes>

  constructor(private readonly deps: LiveTableDependencies) {
    const { games, journal, policy } = deps
    this.host = new Host<GameTypes>({
      node,
      game: games,
      bot(view, level, { id = '', version = 0 }) {
        const until = performance.now() + searchTime
        return requireGame(games, { game: { id, version } }).choose(
          view,
          level,
          secureRandom,
          () => performance.now() < until,
        )
      },
      store: journal,
      directory: {
        tableOf: async (account) => this.boardOf(account)?.id,
        ownerOf: async (table) => this.host.stateOf(table) && node,
      },
      clock: wallClock,
      random: secureRandom,
      policy,
      commitEvery: 10,
      ringSize: defaultRingSize,
      observe: (event) => this.observe(event),
    })
  }

  boards(): Board<GameTypes>[] {
    return this.host.tables().flatMap((table) => this.host.stateOf(table)?.board ?? [])
  }

  boardOf(account: string): Board<GameTypes> | undefined {
    return this.boards().find((board) => seatOf(board, account) !== undefined)
  }

  /** Takes up every table that the last run left. */
  async recover(): Promise<void> {
    const { rows } = this.deps
    const adopt = async ({ id, epoch }: { id: string; epoch: number }) => {
      const board = await this.host.adopt(id, epoch, 'restart')
      // A crash can fall between a table's last step and the mark on its row, or between its row and its first step.
      if (board ? board.phase.kind === 'ended' : await rows.isEmpty(id)) await rows.end(id)
    }
    for (const chunk of inChunks(await rows.takeOver(), adoptedAtOnce)) await Promise.all(chunk.map(adopt))
  }

  private observe(event: HostEvent<GameTypes>): void {
    const { log, rows } = this.deps
    if (event.type === 'error' || event.type === 'set_aside') {
      log.error(
        { err: event.error, table: event.table },
        event.table ? 'a table failed' : 'a player could not be brought back',
      )
    } else if (event.type === 'left_alone') {
      log.warn({ table: event.table, reason: event.reason }, 'a stored match is left for a server that knows its game')
    } else if (event.type === 'gone' && event.why === 'ended') {
      // If this fails, the next start marks it.
      rows.end(event.table).catch(() => {})
    }
  }
}
