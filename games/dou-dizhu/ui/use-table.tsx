import type { LiveParts, MatchView } from '@seatkeeper/react/games'
import { useEffect, useState } from 'react'
import type { DouDizhu, DouDizhuMove, DouDizhuView } from '../rules/index.ts'
import { adviceFor, questionFor } from './advice.ts'
import { Buttons } from './Buttons.tsx'
import { Log } from './Log.tsx'
import { OwnHand } from './OwnHand.tsx'
import { publicParts } from './table-parts.tsx'
import { t } from './text.ts'
import { useChoice } from './use-choice.ts'

const lastPlayStays = 1500

/** True while the play that ended a hand has the table to itself. */
function useLingering({ sheet }: DouDizhuView): boolean {
  const scored = sheet.length
  const [seen, setSeen] = useState(scored)
  useEffect(() => {
    const timer = setTimeout(() => setSeen(scored), lastPlayStays)
    return () => clearTimeout(timer)
  }, [scored])
  return seen < scored
}

export function useTable(view: MatchView<DouDizhu>, play: (move: DouDizhuMove) => void): LiveParts {
  const { game } = view
  const choice = useChoice(game)
  const question = questionFor(view)
  const isSeated = view.you !== null
  return {
    ...publicParts(view),
    hand: isSeated && <OwnHand view={view} choice={choice} />,
    status: <span className="soft">{t('ofHands', { hands: game.options.hands })}</span>,
    over: <Log view={view} question={question} />,
    prompt: {
      ...adviceFor(view, question, choice),
      action: isSeated && <Buttons game={game} question={question} choice={choice} play={play} />,
    },
    isBehind: useLingering(game),
  }
}
