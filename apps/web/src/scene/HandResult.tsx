import type { MatchView } from '@seatkeeper/react/games'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'

/** How the last hand went, and what it scored. */
export function HandResult({ view }: { view: MatchView }) {
  const ui = useGameUi(rulesAt(view))
  return (
    <>
      {ui.HandSummary && (
        <div className="hand-summary">
          <ui.HandSummary view={view} />
        </div>
      )}
      <ui.ScoreSheet view={view} lastHandOnly />
    </>
  )
}
