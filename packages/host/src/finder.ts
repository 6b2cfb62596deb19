import type { Place } from '@seatkeeper/protocol'
import { type GameTypes, requireGame, type TableState } from '@seatkeeper/table'
import { recover } from './entry.ts'
import { hasLiveSeat, placeAfter } from './places.ts'
import type { Runner } from './runner.ts'
import type { HostOptions } from './seams.ts'

export type Found<G extends GameTypes> =
  | { at: 'this_host'; runner: Runner<G> }
  /** The owner may be this node too, if it has not finished opening or adopting the table. */
  | { at: 'owner'; node: string }
  | { at: 'no_seat'; place: Place }

/** Finds where a returning player belongs. A live seat wins over whatever table they last knew. */
export class Finder<G extends GameTypes> {
  constructor(
    private readonly options: HostOptions<G>,
    private readonly runners: ReadonlyMap<string, Runner<G>>,
  ) {}

  async find(account: string, known: string | undefined): Promise<Found<G>> {
    // The usual case needs no database.
    const runner = known === undefined ? undefined : this.runners.get(known)
    if (runner && hasLiveSeat(runner.state, account)) return { at: 'this_host', runner }

    const live = await this.options.directory.tableOf(account)
    if (live !== undefined && live !== known) {
      const found = await this.findAt(live, account)
      if (found.at !== 'no_seat') return found
    }
    return known === undefined ? { at: 'no_seat', place: { kind: 'lobby' } } : this.findAt(known, account)
  }

  private async findAt(table: string, account: string): Promise<Found<G>> {
    const { game, store, directory } = this.options
    const stored = this.runners.has(table) ? undefined : await recover(game, store, table)
    const runner = this.runners.get(table)
    const state = runner?.state ?? (stored && 'state' in stored ? stored.state : null)

    // Only a node that knows the table's game can say who sits there.
    const mayHaveSeat = stored && 'unknown' in stored && (await directory.tableOf(account)) === table
    if (mayHaveSeat || (state && hasLiveSeat(state, account))) {
      if (runner) return { at: 'this_host', runner }
      const node = await directory.ownerOf(table)
      const adopted = this.runners.get(table)
      if (adopted) return { at: 'this_host', runner: adopted }
      return node === undefined ? { at: 'no_seat', place: { kind: 'lobby' } } : { at: 'owner', node }
    }
    return { at: 'no_seat', place: state ? this.placeAt(state, account) : { kind: 'lobby' } }
  }

  /** If the game throws, its players are still told how the table ended. */
  private placeAt(state: TableState<G>, account: string): Place {
    const game = requireGame(this.options.game, state.board)
    try {
      return placeAfter(game, state, account)
    } catch (error) {
      this.options.observe({ type: 'error', table: state.board.id, error })
      return placeAfter(game, { ...state, game: null }, account)
    }
  }
}
