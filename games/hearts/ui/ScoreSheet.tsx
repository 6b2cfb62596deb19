import { type MatchView, seatName } from '@seatkeeper/react/games'
import type { Hearts } from '../rules/model.ts'
import { t } from './text.ts'
import './score-sheet.css'

export function ScoreSheet({ view, lastHandOnly }: { view: MatchView<Hearts>; lastHandOnly?: boolean }) {
  const { game } = view
  const from = lastHandOnly ? game.sheet.length - 1 : 0
  if (game.sheet.length === 0) return <p className="soft">{t('sheet.noHands')}</p>
  const own = (seat: number) => (seat === view.you ? 'own' : undefined)
  return (
    <table className="sheet scores" aria-label={t('scores')}>
      <thead>
        <tr>
          <th scope="col">{t('sheet.hand')}</th>
          {game.totals.map((_, seat) => (
            <th key={seat} scope="col" className={own(seat)}>
              <bdi>{seat === view.you ? t('sheet.you') : seatName(view, seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {game.sheet.slice(from).map(({ points, moon }, index) => (
          <tr key={index}>
            <th scope="row">{from + index + 1}</th>
            {points.map((scored, seat) => (
              <td key={seat} className={own(seat)}>
                {scored}
                {seat === moon && (
                  <span className="moon" role="img" aria-label={t('sheet.moon')} title={t('sheet.moon')} />
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('sheet.total')}</th>
          {game.totals.map((total, seat) => (
            <td key={seat} className={own(seat)}>
              {total}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  )
}
