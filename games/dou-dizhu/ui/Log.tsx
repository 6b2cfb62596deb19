import { type MatchView, seatName } from '@seatkeeper/react/games'
import type { DouDizhu } from '../rules/index.ts'
import type { Question } from './advice.ts'
import { commentaryOn } from './commentary.ts'
import { t } from './text.ts'

const linesKept = 8

/** A screen reader says each line as it is added. They come from the view, so what an outage hid is told too. */
export function Log({ view, question }: { view: MatchView<DouDizhu>; question: Question | undefined }) {
  const { game } = view
  const deal = `${game.handNumber} ${game.redeals}`
  const lines = commentaryOn(game, (seat) => seatName(view, seat))
  return (
    <div className="visually-hidden" role="log">
      {[...lines.entries()].slice(-linesKept).map(([index, line]) => (
        <p key={`${deal} ${index}`}>{line()}</p>
      ))}
      {question && <p key={`${deal} ${lines.length} turn`}>{t('heard.yourTurn')}</p>}
    </div>
  )
}
