import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { pageOf } from '../accounts/pages.ts'

export const fewestEntrants = 4

export const tournamentStatus = z.enum(['open', 'running', 'finished', 'cancelled'])

/** In `points`, everyone plays every round. */
export const tournamentFormat = z.enum(['knockout', 'points'])
export type TournamentFormat = z.infer<typeof tournamentFormat>

/** `missed`: the server was down at its time. */
const cancellationCause = z.enum([
  'staff',
  'too_few_entrants',
  'missed',
  'maintenance',
  'game_closed',
  'series_changed',
])
export type CancellationCause = z.infer<typeof cancellationCause>

/**
 * `left`: excused or kicked. `forfeited`: could not be seated. Neither advances, and neither is penalised.
 * `played`: stayed to the end, in the points format.
 */
const heatOutcome = z.enum(['advanced', 'won', 'eliminated', 'left', 'disqualified', 'forfeited', 'played'])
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
  plannedAt: count.nullable(),
  /** Otherwise it waits for staff. */
  startsItself: z.boolean(),
  format: tournamentFormat,
  /** How many there are, in the points format. */
  rounds: count.nullable(),
  /** How long before the planned start check-in opens. Null where there is none. */
  checkInMinutes: count.nullable(),
  checkInOpen: z.boolean(),
  cancelledBecause: cancellationCause.nullable(),
})
export type TournamentSummary = z.infer<typeof tournamentSummary>

/** The answer of `GET /api/tournaments`: those not yet over come first. The first page also has the caller's own. */
export const tournamentPage = pageOf(tournamentSummary.extend({ entered: z.boolean(), checkedIn: z.boolean() }))
export type ListedTournament = z.infer<typeof tournamentPage>['items'][number]

const heatPlayer = entrant.extend({
  outcome: heatOutcome.nullable(),
  place: count.nullable(),
  score: z.int().nullable(),
  points: count.nullable(),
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

/** An entrant's line in the results. One who has not played, or is disqualified, has no place. */
const result = entrant.extend({
  place: count.nullable(),
  points: count,
  played: count,
  wins: count,
  /** The sum of their scores. */
  score: z.int(),
  withdrawn: z.boolean(),
  disqualified: z.boolean(),
})
export type EntrantResult = z.infer<typeof result>

export const heatsOnPage = 25
export const entrantsOnPage = 100

/** One page of `GET /api/tournaments/:id`. The first has the latest round's first heats, and the first to sign up. */
export const standings = tournamentSummary.extend({
  serverTime: count,
  entrants: z.array(entrant.extend({ withdrawn: z.boolean(), checkedIn: z.boolean() })),
  checkedInCount: count,
  /** The best first: after each table in the points format, and at the end of a knockout. */
  results: z.array(result),
  heats: z.array(heat),
  more: z.boolean(),
})
export type Standings = z.infer<typeof standings>

/** The body of `POST /api/tournaments/:id/entry`. */
export const entry = z.object({ entered: z.boolean() })

/** The answer of `GET /api/tournaments/:id/entry`: the caller's own part, with their heats in order. */
export const ownEntry = entry.extend({
  withdrawn: z.boolean(),
  checkedIn: z.boolean(),
  /** Once the tournament is finished. */
  place: count.nullable(),
  heats: z.array(heat.omit({ players: true }).extend({ outcome: heatOutcome.nullable(), points: count.nullable() })),
})
export type OwnEntry = z.infer<typeof ownEntry>

/** How many go on from a table with this many seats. */
export const advancingOf = (seats: number) => Math.max(1, Math.floor(seats / 2))

/** What a place at a table earns in the points format. Bots take places too. */
export const pointsFor = (place: number, seats: number) => seats - place + 1
