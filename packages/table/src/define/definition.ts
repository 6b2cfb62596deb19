import type { BotLevel } from '@seatkeeper/protocol'
import type { ZodType } from 'zod'
import type { NamedGame, PlayableGame, Progress, Random, SeatIndex, Viewer } from '../game.ts'

/** The only chance that a game may use. What it decides is stored, so a restart never rolls again. */
export interface Chance {
  random: Random
  /** Gives a new array. */
  shuffle: <Item>(items: readonly Item[]) => Item[]
}

export interface MoveContext<State> extends Chance {
  /** A copy, for the move to change in place. */
  state: State
  seat: SeatIndex
}

/** Each move takes what its player chose, if there is anything to choose, as its second parameter. */
export type Moves<State> = Record<string, (context: MoveContext<State>, choice: never) => void>

/** `[choice]`, or `[]` for a move that takes none. */
export type ChoiceOf<Play> = Play extends (context: never, ...choice: infer Choice) => void ? Choice : never

export type MoveOf<M> = {
  [Name in keyof M & string]: ChoiceOf<M[Name]> extends []
    ? { name: Name; choice?: undefined }
    : { name: Name; choice: ChoiceOf<M[Name]>[0] }
}[keyof M & string]

/** `legal` and `bot` are inferred as constants, or `'rock'` would widen to a string. That makes their arrays read-only. */
export type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value

/** For each move: whether it may be made, or the choices that it may be made with, as a list or as a schema. */
export type Legal<M> = {
  [Name in keyof M]?: ChoiceOf<M[Name]> extends []
    ? boolean
    : readonly Frozen<ChoiceOf<M[Name]>[0]>[] | ZodType<ChoiceOf<M[Name]>[0]> | false
}

/** A winner scores 1 and the others 0, or with `lowestWins` the reverse. Scores are whole numbers, one for each seat. */
export type GameResult = { winner: SeatIndex } | { scores: number[] }

export interface BotContext<View, M> extends Chance {
  view: View
  seat: SeatIndex
  /** Every move that `legal` lists. */
  legal: MoveOf<M>[]
  level: BotLevel
}

/** What is particular to a game. State, views and choices are plain JSON. */
export interface GameDefinition<State, View, M, Options, Allowed = Legal<M>, Chosen = MoveOf<M>> {
  id: string
  /** 1 by default. Raise it when the state changes shape: a stored match goes on only under its own version. */
  version?: number
  title?: NamedGame['title']
  /** A number, or the fewest and the most. */
  seats: number | readonly [fewest: number, most: number]
  lowestWins?: boolean
  /** What a table's host may choose. Every field needs a default. */
  options?: ZodType<Options>
  setup: (context: Chance & { seats: number; options: Options }) => State
  /** The seat that must move, or several that move at once. */
  turn: (state: State) => SeatIndex | readonly SeatIndex[]
  moves: M
  /** Asked only about a seat whose turn it is, and sent to that seat. Any other move is refused. */
  legal: (state: State, seat: SeatIndex) => Allowed
  /** All that a seat is ever sent of the state. `null` stands for someone who has no seat. */
  view: (state: State, seat: Viewer) => View
  /** Nothing while the match goes on. */
  result: (state: State) => GameResult | undefined | null | false
  /** The scores that everyone is shown until there is a result. */
  scores?: (state: State) => number[]
  /** For `checkGame`: paths in the state that this seat must not learn, such as `deck`. In `hands.*`, `*` is each other seat. */
  secrets?: (state: State, seat: Viewer) => string[]
  /** Plays empty seats, and stands in for absent players. By default, any legal move. */
  bot?: (context: NoInfer<BotContext<View, M>>) => Chosen
  /** Changes a copy of the view in place, to show a move before the server has confirmed it. */
  predict?: (context: NoInfer<{ view: View; seat: SeatIndex }>, move: NoInfer<MoveOf<M>>) => void
}

/** What everyone may know of a match, kept beside the game's own state or view. */
export interface MatchSummary extends Progress {
  scores: number[]
}

export interface SeatSight<View, M> extends MatchSummary {
  seat: Viewer
  /** Null only until the set-up, which is in the same step as the start. */
  view: View | null
  legal: MoveOf<M>[]
  /** The moves that `legal` gave a schema for. */
  unlisted: string[]
  /** The view is the state itself, so a client can predict a move by making it. */
  isWhole: boolean
}

/** The journal holds the whole state after each move, and a seat is sent its whole view, so no fold can go wrong. */
export interface DefinedTypes<State, View, M, Options> {
  options: Options
  state: MatchSummary & ({ options: Options } | { state: State })
  view: SeatSight<View, M>
  move: MoveOf<M>
  event: MatchSummary & { state: State; move?: MoveOf<M> }
  seatEvent: SeatSight<View, M>
}

export interface DefinedGame<State, View, M, Options> extends PlayableGame<DefinedTypes<State, View, M, Options>> {
  definition: GameDefinition<State, View, M, Options>
}

/** The moves of a game whose types are not known. */
export type AnyMoves = Record<string, (context: MoveContext<unknown>, choice?: unknown) => void>
export type AnyDefinition = GameDefinition<unknown, unknown, AnyMoves, unknown>
