import type { Advice, GameTypes, GuidedHand } from '@seatkeeper/table'
import type { ReactNode } from 'react'

/** Given to a game's table while its player may ask for a hint. It always belongs to the decision in hand. */
export interface Hint<G extends GameTypes = GameTypes> {
  /** Undefined until it has been asked for and found. */
  advised?: { move: G['move']; reason: string }
  /** `select` is called with the move, unless the decision passes first. */
  ask(this: void, select: (move: G['move']) => void): void
}

/** The words and pictures for what a game's `Coach` finds. */
export interface CoachUi<G extends GameTypes = GameTypes, Reason = unknown> {
  /** One line that names the move and gives its reason. */
  explain(advice: Advice<G, Reason>, view: G['view']): string
  /** Where in its hand a decision fell, such as "Trick 5". */
  nameDecision(view: G['view']): string
  /** What the player had before them. */
  position(view: G['view']): { label: string; picture: ReactNode }[]
  Move(this: void, props: { move: G['move']; view: G['view'] }): ReactNode
}

export interface GuideUi<G extends GameTypes = GameTypes> extends GuidedHand<G> {
  /** A lesson, in a sentence or two. */
  tell(lesson: string, view: G['view']): string
  /** How the finished hand was scored. */
  explainScore(view: G['view']): string
}
