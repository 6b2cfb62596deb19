import { dailyDeal, dailyQuery, type OwnAttempt } from '@seatkeeper/api/daily'
import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import type { NamedGame } from '@seatkeeper/table'
import type { SocketRequests } from '../../club/admission/socket-requests.ts'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { DailyAttempt } from '../../platform/generated/prisma/client.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import { type AttemptDependencies, Attempts } from './attempts.ts'
import { Calendar } from './calendar.ts'
import { standingsIn } from './standings.ts'

export interface DailyDependencies extends AttemptDependencies {
  games: GameCatalogue
  requests: SocketRequests
}

export interface DailyDeals {
  /** Whether the cards of a challenge must still be kept from an account or, without one, from staff. */
  isSecret(day: string, game: string, account?: string): Promise<boolean>
}

function toOwn(attempt: DailyAttempt | null, placeOf: (score: number) => number): OwnAttempt {
  if (!attempt) return { state: 'none' }
  const { tableId: table, ended, score } = attempt
  if (score === null) return { state: ended ? 'left' : 'playing' }
  return { state: 'finished', table, score, place: placeOf(score) }
}

/** One hand a day of each game, the same for everyone, and its standings. */
export function serveDaily(api: Api, deps: DailyDependencies): DailyDeals {
  const { db, settings, games, requests, effects, topics } = deps
  const calendar = () => new Calendar(settings.club.timeZone)
  const attempts = new Attempts(deps)
  const standings = standingsIn(db, topics)

  function chosen(id: string | undefined): NamedGame | Refusal {
    const game = games.chosen(id)
    return isRefusal(game) || game.oneHand ? game : refuse('not_found')
  }

  effects.handle((effect, work) => attempts.apply(effect, work))
  requests.handle({
    async play_daily(request, requester) {
      const game = chosen(request.game)
      return isRefusal(game) ? game : attempts.play(requester, game, calendar().dayAt(Date.now()))
    },
  })

  const summary = "A day's standings, and the caller's own attempt"
  api.get(
    '/api/daily',
    { schema: { tags: ['tables'], summary, querystring: dailyQuery, response: orRefusal(dailyDeal) } },
    async ({ caller, query }) => {
      const serverTime = Date.now()
      const today = calendar().dayAt(serverTime)
      const { day = today, page } = query
      const game = chosen(query.game)
      if (isRefusal(game)) return game
      if (day > today) return refuse('not_found')

      const attempt = await attempts.find(caller.account, game.id, day)
      const order = game.lowestWins ? 'asc' : 'desc'
      const { finishers, placeOf } = await standings.places(game.id, day, order)
      const time = { day, today, serverTime, nextAt: calendar().endOfDay(serverTime) }
      return { ...(await standings.page(game.id, day, order, page)), ...time, finishers, you: toOwn(attempt, placeOf) }
    },
  )

  return {
    async isSecret(day, game, account) {
      if (day < calendar().dayAt(Date.now())) return false
      return account === undefined || typeof (await attempts.find(account, game, day))?.score !== 'number'
    },
  }
}
