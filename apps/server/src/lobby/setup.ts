import { hearts } from '@seatkeeper/hearts'
import type { Mode, Policy } from '@seatkeeper/protocol'
import { type Player, rulesFor } from '@seatkeeper/table'
import type { Settings } from '../settings/schema.ts'
import type { NewTable } from '../tables/owner.ts'
import { secureRandom } from '../tables/random.ts'

/** A table whose players choose nothing. */
export function standardSetup(settings: Policy & Pick<Settings, 'lobby'>, mode: Mode): NewTable['setup'] {
  const options = hearts.schemas.options.parse({ target: settings.lobby.targetScore })
  const alone = mode === 'casual' ? { timed: true } : undefined
  return {
    mode,
    code: null,
    ...(alone && { alone }),
    rules: rulesFor(settings, mode),
    options,
    botLevel: settings.standIn.level,
  }
}

/** By seat, with null for a bot. Who passes to whom must not be something that players can arrange. */
export function seatedAtRandom(players: Player[]): (Player | null)[] {
  const seats: (Player | null)[] = Array.from({ length: hearts.seats - players.length }, () => null)
  for (const player of players) seats.splice(secureRandom(seats.length + 1), 0, player)
  return seats
}
