import type { CoachUi, GameUi, Hint, MatchView } from '@seatkeeper/react/games'
import { type Advice, isChallenge } from '@seatkeeper/table'
import { useEffect, useRef, useState } from 'react'
import { t } from '../i18n/shared-text.ts'
import { toast } from '../ui/toast.ts'
import { askForAdvice } from './consult.ts'

/** A hint would be unfair to another person, at this table or on a leaderboard. */
const allowsHints = ({ board }: Pick<MatchView, 'board'>) =>
  board.mode === 'casual' && !isChallenge(board) && board.seats.filter(({ kind }) => kind === 'human').length === 1

/** Undefined unless the player owes a decision, and may be helped with it. */
export function useHint(view: MatchView, { loadCoach }: GameUi): Hint | undefined {
  const { board, you, game } = view
  const decision = allowsHints(view) && !board.clock.pause ? board.decisions[you ?? -1]?.seq : undefined
  const [found, setFound] = useState<{ decision: number; advice: Advice; words: CoachUi }>()
  const search = useRef<AbortController>(undefined)
  useEffect(() => () => search.current?.abort(), [decision])
  if (decision === undefined || !loadCoach) return undefined

  const known = found?.decision === decision ? found : undefined
  const ask: Hint['ask'] = (select) => {
    if (known) return select(known.advice.move)
    if (search.current?.signal.aborted === false) return
    const controller = new AbortController()
    search.current = controller
    void Promise.all([askForAdvice(board.game, game, controller.signal), loadCoach()])
      .then(([advice, words]) => {
        if (controller.signal.aborted) return
        setFound({ decision, advice, words })
        select(advice.move)
      })
      .catch(() => toast(t('noHint'), 'bad'))
      .finally(() => controller.abort())
  }
  return { ask, advised: known && { move: known.advice.move, reason: known.words.explain(known.advice, game) } }
}
