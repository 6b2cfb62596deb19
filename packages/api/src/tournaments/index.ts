import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { pageOf } from '../accounts/pages.ts'

export const fewestEntrants = 4

export const tournamentStatus = z.enum(['open', 'running', 'finished', 'cancelled'])

/** `left`: excused or kicked. `forfeited`: could not be seated. Neither advances, and neither is penalised. */
export const heatOutcome = z.enum(['advanced', 'won', 'eliminated', 'left', 'disqualified', 'forfeited'])
export type HeatOutcome = z.infer<typeof heatOutcome>

const entrant = z.object({ id, name: z.string() })

export const tournamentSummary = z.object({
  id,
  name: z.string(),
  game: id,
  status: tournamentStatus,
  /** It counts in a game that has the option `target`. */
  targetScore: count,
  round: count,
  entrantCount: count,
  winner: entrant.nullable(),
  createdAt: count,
  /** When staff mean to start it. */
  plannedAt: count.nullable(),
})
export type TournamentSummary = z.infer<typeof tournamentSummary>

/** The answer of `GET /api/tournaments`: those not yet over come first. */
export const tournamentPage = pageOf(tournamentSummary.extend({ entered: z.boolean() }))

const heatPlayer = entrant.extend({
  outcome: heatOutcome.nullable(),
  place: count.nullable(),
  score: z.int().nullable(),
})

export const heat = z.object({
  round: count,
  number: count,
  final: z.boolean(),
  state: z.enum(['waiting', 'playing', 'over']),
  dueAt: count,
  table: id.nullable(),
  /** How many of its tables were void. */
  voids: count,
  /** The best first. While it is played, the scores are those after the last hand. */
  players: z.array(heatPlayer),
})
export type Heat = z.infer<typeof heat>

export const heatsOnPage = 25
export const entrantsOnPage = 100

/** One page of `GET /api/tournaments/:id`. The first has the latest round's first heats, and the first to sign up. */
export const standings = tournamentSummary.extend({
  serverTime: count,
  entrants: z.array(entrant.extend({ withdrawn: z.boolean() })),
  heats: z.array(heat),
  more: z.boolean(),
})
export type Standings = z.infer<typeof standings>

/** The body of `POST /api/tournaments/:id/entry`. */
export const entry = z.object({ entered: z.boolean() })

/** The answer of `GET /api/tournaments/:id/entry`: the caller's own part, with their heats in order. */
export const ownEntry = entry.extend({
  withdrawn: z.boolean(),
  heats: z.array(heat.omit({ players: true }).extend({ outcome: heatOutcome.nullable() })),
})
export type OwnEntry = z.infer<typeof ownEntry>

/** How many go on from a table with this many seats. */
export const advancingOf = (seats: number) => Math.max(1, Math.floor(seats / 2))
