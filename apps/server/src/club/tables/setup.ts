import { hasTarget } from '@seatkeeper/api'
import type { Mode } from '@seatkeeper/protocol'
import { type NamedGame, type Player, rulesFor } from '@seatkeeper/table'
import { secureRandom } from '../../platform/process/random.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { NewTable } from './local-tables.ts'

/** A game's default options. It is played to `target`, if it has that option. */
export function optionsTo(game: NamedGame, target: number) {
  return game.schemas.options.safeParse(hasTarget(game) ? { target } : {})
}

/** A table whose players choose nothing. */
export function standardSetup(
  game: NamedGame,
  settings: Settings,
  mode: Mode,
  target = settings.lobby.targetScore,
): NewTable['setup'] {
  const options = optionsTo(game, target).data ?? game.schemas.options.parse({})
  const alone = mode === 'casual' ? { timed: true } : undefined
  return {
    game: { id: game.id, version: game.version },
    mode,
    code: null,
    ...(alone && { alone }),
    rules: rulesFor(settings, mode),
    options,
    botLevel: settings.standIn.level,
  }
}

/** By seat, with null for a bot. Who sits beside whom must not be something that players can arrange. */
export function seatedAtRandom(game: NamedGame, players: Player[]): (Player | null)[] {
  const seats: (Player | null)[] = Array.from({ length: game.seats - players.length }, () => null)
  for (const player of players) seats.splice(secureRandom(seats.length + 1), 0, player)
  return seats
}
