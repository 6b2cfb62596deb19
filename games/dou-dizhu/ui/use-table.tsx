import { type Hint, type LiveParts, type MatchView, usePace } from '@seatkeeper/react/games'
import { isChallenge } from '@seatkeeper/table'
import { useEffect, useState } from 'react'
import type { DouDizhu, DouDizhuMove, DouDizhuView } from '../rules/index.ts'
import { AheadButtons } from './AheadButtons.tsx'
import { adviceFor, questionFor } from './advice.ts'
import { Buttons } from './Buttons.tsx'
import { adviceShown } from './HintButton.tsx'
import { Log } from './Log.tsx'
import { OwnHand } from './OwnHand.tsx'
import { publicParts } from './table-parts.tsx'
import { t } from './text.ts'
import { useChoice } from './use-choice.ts'
import { useShortcuts } from './use-shortcuts.ts'

const lastPlayStays = 1500

/** True while the play that ended a hand has the table to itself. */
function useLingering({ sheet }: DouDizhuView, pace: number): boolean {
  const scored = sheet.length
  const [seen, setSeen] = useState(scored)
  useEffect(() => {
    const timer = setTimeout(() => setSeen(scored), lastPlayStays * pace)
    return () => clearTimeout(timer)
  }, [scored, pace])
  return seen < scored
}

export function useTable(
  view: MatchView<DouDizhu>,
  play: (move: DouDizhuMove) => void,
  hint?: Hint<DouDizhu>,
): LiveParts {
  const { game } = view
  const question = questionFor(view)
  const { choice, ahead } = useShortcuts(view, question, useChoice(view), play)
  const isSeated = view.you !== null
  return {
    ...publicParts(view),
    hand: isSeated && <OwnHand view={view} choice={choice} queued={ahead.move} />,
    status: <span className="soft">{t('ofHands', { hands: game.options.hands })}</span>,
    over: <Log view={view} question={question} />,
    prompt: {
      ...adviceFor(view, question, choice, ahead),
      reason: question && adviceShown(hint, choice)?.reason,
      action: ahead.isPossible ? (
        <AheadButtons ahead={ahead} choice={choice} />
      ) : (
        isSeated && (
          <Buttons
            game={game}
            question={question}
            choice={choice}
            play={play}
            hint={hint}
            isUnaided={isChallenge(view.board)}
          />
        )
      ),
    },
    isBehind: useLingering(game, usePace(view)),
  }
}
