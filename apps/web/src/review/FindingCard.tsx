import type { CoachUi } from '@seatkeeper/react/games'
import type { NamedGame } from '@seatkeeper/table'
import { useId } from 'react'
import { Link } from 'wouter'
import type { Finding } from '../coach/judge.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { t } from './text.ts'

interface Props {
  game: NamedGame
  table: string
  finding: Finding
  words: CoachUi
}

export function FindingCard({ game, table, finding, words }: Props) {
  const { seq, view, made, advice, loss, standardError, isClear } = finding
  const hand = useGameUi(game).handNumber(view)
  const heading = useId()
  // An error that rounds to nothing would claim a certainty that is not there.
  const digits = standardError > 0 && standardError < 0.1 ? 2 : 1
  const rows = [
    ...words.position(view).map((row) => ({ ...row, className: 'position' })),
    { label: t('made'), picture: <words.Move move={made} view={view} />, className: 'made' },
    { label: t('advised'), picture: <words.Move move={advice.move} view={view} />, className: 'advised' },
  ]
  return (
    <li className="panel finding">
      <h2 id={heading}>{t('heading', { hand, decision: words.nameDecision(view) })}</h2>
      <p className={isClear ? 'cost' : 'soft'}>
        {t(isClear ? 'cost' : 'noise', { loss: loss.toFixed(digits), error: standardError.toFixed(digits) })}
      </p>
      <dl>
        {rows.map(({ label, picture, className }) => (
          <div key={label} className={className}>
            <dt>{label}</dt>
            <dd>{picture}</dd>
          </div>
        ))}
      </dl>
      <p>{isClear ? t('why', { reason: words.explain(advice, view) }) : t('closeCall')}</p>
      <Link href={`/replays/${table}?step=${seq}`} className="button small" aria-describedby={heading}>
        {t('seeIt')}
      </Link>
    </li>
  )
}
