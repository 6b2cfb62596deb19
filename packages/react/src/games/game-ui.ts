import type { GameTypes, NamedGame, SeatIndex, TableView } from '@seatkeeper/table'
import type { ReactNode } from 'react'
import { language } from '../text/language.ts'
import type { Direction } from './seats.ts'
import type { CoachUi, GuideUi, Hint } from './teaching.ts'

/** A table once its match has started. */
export type MatchView<G extends GameTypes = GameTypes> = TableView<G> & { game: G['view'] }

/** What a game draws at a table. The app draws the felt, the seats, their clocks and its notices around it. */
export interface TableParts {
  centre: ReactNode
  hand: ReactNode
  /** Next to a seat, such as the backs of its cards. */
  beside?: (seat: SeatIndex) => ReactNode
  /** On a seat's portrait, such as its role in this hand. */
  mark?: (seat: SeatIndex) => ReactNode
  /** At the far side of a table of three, where nobody sits. */
  opposite?: ReactNode
}

export interface LiveParts extends TableParts {
  /** In the bar, after the hand's number. */
  status?: ReactNode
  /** More buttons for the bar. */
  tools?: ReactNode
  /** Laid over the felt. */
  over?: ReactNode
  prompt: {
    /** What the player should do now, or whom they wait for. */
    advice?: string
    /** Whether the advice is a call to play. */
    isCall?: boolean
    /** Whether a screen reader is told as the advice changes. */
    isAnnounced?: boolean
    /** Why what they last tried was not taken. */
    objection?: string
    /** The reason for a hint, while its move is the one selected. */
    reason?: string
    /** A button, or several in an element of the class `button-row`, which gets a line of its own. */
    action?: ReactNode
  }
  /** True while the drawing trails the game. The score and the result wait for it. */
  isBehind?: boolean
}

/** What a game's `ui` entry gives. Every text is in the reader's language. */
export interface GameUi<G extends GameTypes = GameTypes> {
  /** Clockwise, unless it says otherwise. */
  direction?: Direction
  /** A React hook, for a seat or, with `view.you` null, an onlooker. */
  useTable(view: MatchView<G>, play: (move: G['move']) => void, hint?: Hint<G>): LiveParts
  /** A replay knows the whole state, and may show every hand. */
  replay(view: MatchView<G>, state: G['state']): TableParts
  /** Counted from 1. */
  handNumber(game: G['view']): number
  /** A seat's points in this hand, if `scores` does not hold them yet. */
  pointsInHand?(game: G['view'], seat: SeatIndex): number
  ScoreSheet(this: void, props: { view: MatchView<G>; lastHandOnly?: boolean }): ReactNode
  /** How the hand that has just ended was won and scored. It is shown between hands, and with the result. */
  HandSummary?(this: void, props: { view: MatchView<G> }): ReactNode
  /** One seat's moves in a row, for the recap. */
  Moves(this: void, props: { moves: G['move'][] }): ReactNode
  Rules(this: void, props: { options: G['options'] }): ReactNode
  /** A sentence, for a replay. */
  describeMove(event: G['event'], who: string): string
  /** A word, for the console, from what an onlooker is told. */
  nameEvent(event: G['seatEvent']): string
  /** A word, for the console, from what `nameMove` stored. */
  translateMove(name: string): string
  /** A label and a value, for a seat in the console. */
  seatFact?(game: G['view'], seat: SeatIndex): [label: string, value: string]
  /** From a code that `decide` gave. */
  whyIllegal(code: string): string | undefined
  /** The label of each figure in the rules' `statistics`, by its name. */
  figureNames?(): Record<string, string>
  /** The label of an option, or with `value` of one of its choices. */
  optionText(name: string, value?: string | number): string
  /** With this, the game has hints and reviews. Its `Coach` must be in the app's registry. */
  loadCoach?(this: void): Promise<CoachUi<G>>
  /** With this, the game has a guided hand. */
  loadGuide?(this: void): Promise<GuideUi<G>>
}

export const titleOf = ({ title }: Pick<NamedGame, 'title'>) => title[language()] ?? title.en
