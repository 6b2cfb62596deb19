import { targetLimits } from '@seatkeeper/api'
import type { EventTerms } from '@seatkeeper/api/admin'
import type { CancellationCause } from '@seatkeeper/api/tournaments'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import { optionsTo } from '../../club/tables/setup.ts'
import type { Tournament } from '../../platform/generated/prisma/client.ts'
import type { Settings } from '../../platform/settings/schema.ts'

/** What staff have asked for, as it is stored, or why it cannot be. */
export function checkTerms({ games, settings }: { games: GameCatalogue; settings: Settings }, asked: EventTerms) {
  const { name, format, rounds, checkInMinutes = null, targetScore = settings.lobby.targetScore } = asked
  const game = games.chosen(asked.game)
  if (isRefusal(game)) return game
  const { min, max } = targetLimits
  if (targetScore < min || targetScore > max) return refuse('malformed', `targetScore: must be ${min} to ${max}`)
  const { error } = optionsTo(game, targetScore)
  if (error) return refuse('malformed', `targetScore: ${error.issues[0]?.message}`)
  const terms = {
    name,
    game: game.id,
    targetScore,
    format,
    rounds: format === 'points' ? rounds : null,
    checkInMinutes,
  }
  return { terms, gameVersion: game.version }
}

/** The entrants who are to be seated. */
export const fielded = ({ id, checkInMinutes }: Tournament) => ({
  tournamentId: id,
  withdrawn: false,
  ...(checkInMinutes !== null && { checkedIn: true }),
})

/** The change to a tournament's row that cancels it. */
export const cancelled = (cancelledBecause: CancellationCause) =>
  ({
    status: 'cancelled',
    cancelledBecause,
    endedAt: new Date(),
    checkInOpen: false,
    revision: { increment: 1 },
  }) as const

export const running = { status: 'running', checkInOpen: false } as const
