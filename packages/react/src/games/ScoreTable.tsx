import type { ReactNode } from 'react'
import type { MatchView } from './game-ui.ts'
import { seatName } from './seats.ts'
import { t } from './text.ts'
import './score-table.css'

interface Props {
  view: MatchView
  /** For each hand that has been scored, a cell for each seat. */
  hands: ReactNode[][]
  totals: number[]
  lastHandOnly?: boolean
}

export function ScoreTable({ view, hands, totals, lastHandOnly }: Props) {
  const from = lastHandOnly ? hands.length - 1 : 0
  if (hands.length === 0) return <p className="soft">{t('sheet.noHands')}</p>
  const own = (seat: number) => (seat === view.you ? 'own' : undefined)
  const row = (cells: ReactNode[]) =>
    cells.map((cell, seat) => (
      <td key={seat} className={own(seat)}>
        {cell}
      </td>
    ))
  return (
    <table className="sheet scores" aria-label={t('sheet.title')}>
      <thead>
        <tr>
          <th scope="col">{t('sheet.hand')}</th>
          {totals.map((_, seat) => (
            <th key={seat} scope="col" className={own(seat)}>
              <bdi>{seat === view.you ? t('sheet.you') : seatName(view, seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {hands.slice(from).map((cells, index) => (
          <tr key={index}>
            <th scope="row">{from + index + 1}</th>
            {row(cells)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('sheet.total')}</th>
          {row(totals)}
        </tr>
      </tfoot>
    </table>
  )
}
