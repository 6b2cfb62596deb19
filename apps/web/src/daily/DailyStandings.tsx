import type { DailyStanding } from '@seatkeeper/api/daily'
import { Link } from 'wouter'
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
            <th scope="row">
              <Link href={`/players/${account}`}>
                <bdi>{name}</bdi>
              </Link>{' '}
              {account === you && <span className="badge">{t('you')}</span>}
            </th>
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
