import type { Action } from './commands.ts'
import type { WireStep } from './messages.ts'
import type { Duration, Instant } from './values.ts'

/** How long a seat would be held for a player who dropped at some instant. */
export interface AwayLimits {
  disconnection: Duration
  total: Duration
  backgroundAllowance: Duration
}

/** All that a client needs to know about the views that it holds. `table` supplies it for any game. */
export interface ViewRules<View> {
  foldView(view: View, step: WireStep): View
  predict(view: View, action: Action): View
  decisionFor(view: View, action: Action): number
  hasEnded(view: View): boolean
  awayLimits(view: View, at: Instant): AwayLimits | undefined
}
