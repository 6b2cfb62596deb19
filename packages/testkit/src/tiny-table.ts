import { deepStrictEqual } from 'node:assert'
import type { Trace } from '@seatkeeper/client'
import { type Game, type TableEvent, viewFor } from '@seatkeeper/table'
import { type HighCard, highCard, highCardBot } from '@seatkeeper/table/high-card'
import type { HeadlessPlayer } from './headless-player.ts'
import { MemoryWorld, type TableOptions, type WorldOptions } from './memory-world.ts'

type Player = HeadlessPlayer<HighCard>

export const tinyGame: Game<HighCard> = highCard(2)

/** A host of the tiny game. Its random numbers are all zero, so no wait has jitter. */
export function tinyWorld(changes: Partial<WorldOptions<HighCard>> = {}): MemoryWorld<HighCard> {
  const choose = ({ hand }: HighCard['view']) => Math.min(...hand)
  return new MemoryWorld({ game: tinyGame, bot: highCardBot, choose, random: () => 0, ...changes })
}

/** Two players at a table of the tiny game, in virtual time. It is the first one's turn. */
export async function tinyTable(
  { mode = 'ranked', options = { hands: 1, cards: 20 } }: TableOptions<HighCard> = {},
  world = tinyWorld(),
  [first, second] = ['ann', 'bob'],
) {
  const table = await world.openTable([first, second], { mode, options })
  const [ann, bob] = [world.player(first), world.player(second)]
  const { clock } = world
  const isCurrent = (player: Player) =>
    player.isSettled &&
    player.snapshot.place.kind !== 'unknown' &&
    player.view.board.seq === world.stored(table).board.seq

  /** Waits until the players have every stored step, and throws unless each has exactly its seat's view. */
  async function converged(players: Player[] = [ann, bob]): Promise<void> {
    await clock.until(() => players.every(isCurrent), 60_000)
    for (const { view } of players) deepStrictEqual(view, viewFor(tinyGame, world.stored(table), view.you))
  }

  function stored<Type extends TableEvent<HighCard>['type']>(type: Type) {
    const events = world.store.entries(table).flatMap(({ step }) => step.events)
    return events.filter((event): event is Extract<TableEvent<HighCard>, { type: Type }> => event.type === type)
  }

  await converged()
  // Past the first heartbeat's answer.
  await clock.advance(100)
  for (const { events } of [ann, bob]) events.length = 0
  return { world, clock, table, ann, bob, converged, stored }
}

/** A client's traces of one kind, each with its time. */
export function traces<Kind extends Trace['kind']>(player: Pick<Player, 'events'>, kind: Kind) {
  return player.events.flatMap((event) =>
    event.type === 'trace' && event.trace.kind === kind
      ? { ...(event.trace as Extract<Trace, { kind: Kind }>), at: event.at }
      : [],
  )
}
