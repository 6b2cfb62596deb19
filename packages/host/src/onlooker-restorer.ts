import type { Place, WhyTurnedAway } from '@seatkeeper/protocol'
import { type GameTypes, requireGame, viewFor } from '@seatkeeper/table'
import type { Connection } from './connection.ts'
import { type Recovery, recover } from './entry.ts'
import type { Found } from './finder.ts'
import { whyNotWatch } from './gallery.ts'
import { answerRestore } from './restorer.ts'
import type { Runner } from './runner.ts'
import type { HostOptions, Restore } from './seams.ts'

/** Answers an onlooker's `restore`. It writes nothing, and waits in no table's queue. */
export class OnlookerRestorer<G extends GameTypes> {
  /** A crowd that asks for one table shares one reading of its journal. */
  private readonly reading = new Map<string, Promise<Recovery<G>>>()

  constructor(
    private readonly options: HostOptions<G>,
    private readonly runners: ReadonlyMap<string, Runner<G>>,
  ) {}

  async restore(connection: Connection<G>, restore: Restore, table: string): Promise<void> {
    const { options } = this
    try {
      const away = this.runners.has(table) ? undefined : await this.findAway(table, connection.identity.account)
      const runner = this.runners.get(table)
      if (connection.dropReason) return
      if (runner) return this.admit(runner, connection, restore)
      if (away?.at === 'no_seat') return void answerRestore(options, connection, restore, away.place)
      if (away && away.node !== options.node) return connection.send({ type: 'redirect', node: away.node })
    } catch (error) {
      options.observe({ type: 'error', error })
    }
    connection.close('unavailable')
  }

  private admit(runner: Runner<G>, connection: Connection<G>, restore: Restore): void {
    const { gallery, state } = runner
    const place = gallery.admit(connection, state)
    if (!place) return connection.close('superseded')
    answerRestore(this.options, connection, restore, place)
    if (place.kind !== 'onlooker') return
    connection.watched = runner
    gallery.catchUp(connection, state)
    gallery.tellCount(connection)
  }

  private async findAway(table: string, account: string): Promise<Exclude<Found<G>, { at: 'this_host' }>> {
    // Asking for the owner comes second, since it brings back a match that has left memory to wait for its player.
    const place = await this.placeByJournal(table, account)
    if (place) return { at: 'no_seat', place }
    const node = await this.options.directory.ownerOf(table)
    if (node !== undefined) return { at: 'owner', node }
    return { at: 'no_seat', place: (await this.placeByJournal(table, account)) ?? turnedAway(table, 'no_such_table') }
  }

  /** Undefined when only the table's owner can say. */
  private async placeByJournal(table: string, account: string): Promise<Place | undefined> {
    const { game, store } = this.options
    const reading = this.reading.get(table) ?? recover(game, store, table).finally(() => this.reading.delete(table))
    this.reading.set(table, reading)
    const stored = await reading
    if ('unknown' in stored) return undefined
    const state = 'state' in stored && stored.state
    if (!state) return turnedAway(table, 'no_such_table')

    const { board } = state
    const why = whyNotWatch(state, account)
    if (why) return turnedAway(table, why)
    if (board.phase.kind === 'ended')
      return { kind: 'result', table, view: viewFor(requireGame(game, board), state, null) }
    return board.clock.pause?.by === 'alone' ? turnedAway(table, 'waiting') : undefined
  }
}

const turnedAway = (table: string, why: WhyTurnedAway): Place => ({ kind: 'turned_away', table, why })
