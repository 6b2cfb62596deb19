import type { Heat } from '@seatkeeper/api/tournaments'
import { WatchLink } from '../live-tables/WatchLink.tsx'
import { useMe } from '../session/me.ts'
import { t } from './text.ts'
import './tournaments.css'

export const titleOfHeat = ({ final, round, number }: Heat) => (final ? t('final') : t('heat', { round, number }))

export function HeatCard({ heat }: { heat: Heat }) {
  const { state, voids, players, table } = heat
  const me = useMe()
  const title = titleOfHeat(heat)
  return (
    <section className="panel heat" aria-label={title}>
      <div className="row spread">
        <h2>{title}</h2>
        <span className="soft">{t(voids > 0 && state === 'waiting' ? 'replaying' : `state.${state}`)}</span>
        {state === 'playing' && table !== null && !players.some(({ id, outcome }) => id === me.id && !outcome) && (
          <WatchLink table={table} />
        )}
      </div>
      <table className="sheet">
        <tbody>
          {players.map(({ id, name, outcome, score, points }) => (
            <tr key={id} className={id === me.id ? 'own' : undefined}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>
                {outcome && (
                  <span className={`badge ${outcome}`}>{t(`outcome.${outcome}`, { count: points ?? 0 })}</span>
                )}
              </td>
              <td>{score ?? '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
