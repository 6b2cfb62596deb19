import type { HeartsView } from '@seatkeeper/hearts'
import type { View } from '../connection/client.ts'
import { useSeatName } from './seats.ts'
import { useSceneText } from './text.ts'
import './score-sheet.css'

/** `from` leaves out the hands before that one, counted from 0. */
export function ScoreSheet({ view, game, from = 0 }: { view: View; game: HeartsView; from?: number }) {
  const t = useSceneText()
  const seatName = useSeatName(view)
  if (game.sheet.length === 0) return <p className="soft">{t('noHands')}</p>
  const own = (seat: number) => (seat === view.you ? 'own' : undefined)
  return (
    <table className="sheet scores" aria-label={t('scores')}>
      <thead>
        <tr>
          <th scope="col">{t('hand')}</th>
          {game.totals.map((_, seat) => (
            <th key={seat} scope="col" className={own(seat)}>
              <bdi>{seat === view.you ? t('you') : seatName(seat)}</bdi>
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
                {seat === moon && <span className="moon" role="img" aria-label={t('moon')} title={t('moon')} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('total')}</th>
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
