import { heldBy, isRefusal, type Place } from '@seatkeeper/protocol'
import { type GameTypes, seatOf } from '@seatkeeper/table'
import type { Connection } from './connection.ts'
import { Finder } from './finder.ts'
import { hasLiveSeat, placeAfter } from './places.ts'
import type { Runner, Take } from './runner.ts'
import type { HostOptions, Link, Restore } from './seams.ts'

/** Answers `restore`, the second stage of the way back. */
export class Restorer<G extends GameTypes> {
  private readonly finder: Finder<G>

  constructor(
    private readonly options: HostOptions<G>,
    runners: ReadonlyMap<string, Runner<G>>,
  ) {
    this.finder = new Finder(options, runners)
  }

  async restore(connection: Connection<G>, restore: Restore): Promise<void> {
    const { node, observe } = this.options
    const { account } = connection.identity
    let place: Place | undefined
    try {
      const found = await this.finder.find(account, connection.runner?.state.board.id ?? restore.table)
      if (found.at === 'owner' && found.node !== node) return connection.send({ type: 'redirect', node: found.node })
      if (found.at === 'no_seat') place = answerRestore(this.options, connection, restore, found.place)
      if (found.at === 'this_host') place = await this.queueForSeat(found.runner, connection, restore)
    } catch (error) {
      observe({ type: 'error', error })
    }
    if (!place) connection.close('unavailable')
    observe({ type: 'restore', account, restore, place })
  }

  private queueForSeat(runner: Runner<G>, connection: Connection<G>, restore: Restore): Promise<Place | undefined> {
    connection.awaited = runner
    const mustWait = runner.setAside !== undefined
    if (mustWait) connection.send({ type: 'stalled', stalled: true })
    return new Promise((resolve) =>
      runner.enqueue(async (take) => {
        connection.awaited = undefined
        if (mustWait) connection.send({ type: 'stalled', stalled: false })
        let place: Place | undefined
        try {
          place = await this.takeSeat(runner, take, connection, restore)
          // Answered inside the job, so that no step can fall between the catch-up and the steps that follow it.
          if (place) answerRestore(this.options, connection, restore, place)
          if (place?.kind === 'seat') runner.gallery.tellCount(connection)
        } finally {
          resolve(place)
        }
      }),
    )
  }

  private async takeSeat(
    runner: Runner<G>,
    take: Take<G>,
    connection: Connection<G>,
    { claim, report, ...known }: Restore,
  ): Promise<Place | undefined> {
    const { account, login, page } = connection.identity
    const { audience, state } = runner
    const table = state.board.id
    const seat = seatOf(state.board, account)
    if (seat === undefined || !hasLiveSeat(state, account)) return placeAfter(runner.game, state, account)
    if (audience.isOutdated(seat, connection.identity)) connection.close('superseded')
    if (connection.dropReason) return undefined

    const { hidden } = connection
    const outcome = await take({ type: 'connect', seat, holder: { login, page }, claim, hidden, report })
    if (isRefusal(outcome)) {
      if (outcome.refused !== 'conflict') return undefined
      return { kind: 'elsewhere', table, heldBy: heldBy.parse(outcome.detail) }
    }
    audience.admit(seat, connection, table)
    connection.sitAt(runner, hidden)
    const from = known.table === table ? known.seq : undefined
    return { kind: 'seat', table, catchUp: audience.catchUp(runner.state, seat, from) }
  }
}

export function answerRestore<G extends GameTypes>(
  { clock, policy }: HostOptions<G>,
  link: Link,
  { ask }: Restore,
  place: Place,
): Place {
  const timing = { heartbeat: policy.heartbeat, reconnect: policy.reconnect }
  link.send({ type: 'restored', ask, serverTime: clock.now(), timing, place })
  return place
}
