import type { DailyStanding } from '@seatkeeper/api/daily'
import { PlayerCell } from '../ratings/PlayerCell.tsx'
import { useMe } from '../session/me.ts'
import { t } from './text.ts'
import '../ratings/ratings.css'

export function DailyStandings({ standings }: { standings: DailyStanding[] }) {
  const you = useMe().id
  if (standings.length === 0) return <p className="soft">{t('empty')}</p>
  return (
    <table className="sheet leaders">
      <thead>
        <tr>
          <th scope="col">{t('place')}</th>
          <th scope="col">{t('player')}</th>
          <th scope="col">{t('score')}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ account, place, name, score }) => (
          <tr key={account} className={account === you ? 'own' : undefined}>
            <td>{place}</td>
            <PlayerCell account={account} name={name} isYou={account === you} />
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
