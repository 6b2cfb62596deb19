import type { Duration } from '@seatkeeper/protocol'
import {
  type AnyMoves,
  type ChoiceOf,
  type DefinedGame,
  isPlayer,
  isSameJson,
  isUntimed,
  nextLimit,
  type SeatIndex,
  type SeatSight,
  tableTime,
  type Viewer,
} from '@seatkeeper/table'
import { seatName } from '../games/seats.ts'
import { useNow } from '../ui/use-now.ts'
import { useTableInSight } from './match-context.ts'
import { isDisconnected, type SeatStatus, statusOf } from './seat-status.ts'

function useSight<View>({ id }: { id: string }): SeatSight<View, AnyMoves> & { view: View } {
  const { board, game } = useTableInSight().view
  if (board.game && board.game.id !== id) throw new Error(`This table plays ${board.game.id}, and not ${id}`)
  if (game === null) throw new Error('The match has not started. Use this hook in a child of GameTable')
  return game as SeatSight<View, AnyMoves> & { view: View }
}

/** What the game's `view` gives this seat, with the player's unconfirmed move if it can be predicted. */
export function useView<State, View, M, Options>(game: DefinedGame<State, View, M, Options>): View {
  return useSight<View>(game).view
}

export interface MoveControls<M> {
  /** Null for an onlooker. */
  seat: Viewer
  /** False from the moment that the player has moved, and while the table is paused. */
  isMyTurn: boolean
  /** Whether the move may be made now: with this choice or, if none is given, with any. */
  can: <Name extends keyof M & string>(name: Name, ...choice: Partial<ChoiceOf<M[Name]>>) => boolean
  /** What `legal` lists for the move now. */
  choices: <Name extends keyof M & string>(name: Name) => ChoiceOf<M[Name]>[0][]
  /** It takes effect once, whatever the network does. False if it cannot be made now. */
  play: <Name extends keyof M & string>(name: Name, ...choice: ChoiceOf<M[Name]>) => boolean
}

export function useMove<State, View, M, Options>(game: DefinedGame<State, View, M, Options>): MoveControls<M> {
  const { view, play } = useTableInSight()
  const { legal, unlisted } = useSight(game)
  const { board, you } = view
  const isMyTurn = you !== null && Boolean(board.decisions[you]) && !board.clock.pause
  const choices = (name: string) =>
    (isMyTurn ? legal.filter((move) => move.name === name) : []).map((move) => move.choice)
  const can = (name: string, ...[choice]: unknown[]) =>
    (isMyTurn && unlisted.includes(name)) ||
    choices(name).some((listed) => choice === undefined || isSameJson(listed, choice))
  const playIfLegal = (name: string, ...[choice]: unknown[]) => can(name, choice) && play({ name, choice })
  return { seat: you, isMyTurn, can, choices, play: playIfLegal } as MoveControls<M>
}

export interface SeatSummary {
  seat: SeatIndex
  /** A player's own text, or a bot's name. */
  name: string
  isYou: boolean
  isTurn: boolean
  /** Undefined for a player who is present. */
  status: SeatStatus | 'empty' | undefined
  score: number
  /** From 1, once the match has a result. */
  place: number | undefined
}

/** Table time, which stands still during a pause. The component is drawn again while it is `ticking`. */
function useTableTime(ticking: boolean): number {
  const { view, now } = useTableInSight()
  const { at, clock, phase } = view.board
  const isLive = now !== undefined && phase.kind !== 'ended'
  return tableTime(clock, useNow(isLive ? now : () => at, isLive && ticking))
}

/** Who sits where, by seat. */
export function useSeats(): SeatSummary[] {
  const { view, game } = useTableInSight()
  const { seats, decisions, phase } = view.board
  const time = useTableTime(seats.some(isDisconnected))
  const scores = view.game === null ? [] : game.scores(view.game)
  const standings = phase.kind === 'ended' && phase.ending.kind === 'finished' ? phase.ending.standings : []
  return seats.map((occupant, seat) => ({
    seat,
    name: seatName(view, seat),
    isYou: seat === view.you,
    isTurn: Boolean(decisions[seat]),
    status: occupant.kind === 'empty' ? 'empty' : statusOf(occupant, view, time),
    score: scores[seat] ?? 0,
    place: standings[seat]?.place,
  }))
}

/** In milliseconds. Each is undefined while it is not running. */
export interface SeatClocks {
  /** Until the stand-in moves for the player. */
  decision: Duration | undefined
  /** Until a player who is disconnected, or on autoplay, has abandoned. */
  away: Duration | undefined
}

/** By seat. The component is drawn again four times a second, so keep it small. */
export function useClocks(): SeatClocks[] {
  const { view, now } = useTableInSight()
  const { board } = view
  const isTimed = now !== undefined && board.phase.kind !== 'ended' && !isUntimed(board)
  const time = useTableTime(isTimed)
  const until = (end: number) => (end === Infinity ? undefined : Math.max(0, end - time))
  return board.seats.map((occupant, seat) => {
    if (!isTimed || !isPlayer(occupant) || view.game === null) return { decision: undefined, away: undefined }
    const since = board.decisions[seat]?.since ?? Infinity
    return { decision: until(since + board.rules.limits.decision), away: until(nextLimit(occupant, board.rules).time) }
  })
}
