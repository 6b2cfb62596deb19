import type { EntrantResult, TournamentFormat } from '@seatkeeper/api/tournaments'
import { useMe } from '../session/me.ts'
import { t } from './text.ts'
import './tournaments.css'

export function Results({ results, format }: { results: EntrantResult[]; format: TournamentFormat }) {
  const me = useMe()
  const figures = format === 'points' ? (['points', 'played', 'wins', 'score'] as const) : (['played', 'wins'] as const)
  if (results.length === 0) return null
  return (
    <section className="panel heat results" aria-label={t('standings')}>
      <h2>{t('standings')}</h2>
      <table className="sheet">
        <thead>
          <tr>
            {(['place', 'player', ...figures] as const).map((column) => (
              <th key={column} scope="col" className={column}>
                {t(`columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.map((result) => (
            <tr key={result.id} className={result.id === me.id ? 'own' : undefined}>
              <td className="place">{result.place ?? '–'}</td>
              <th scope="row">
                <bdi>{result.name}</bdi>{' '}
                {result.disqualified ? (
                  <span className="badge disqualified">{t('outcome.disqualified')}</span>
                ) : (
                  result.withdrawn && <span className="badge">{t('hasWithdrawn')}</span>
                )}
              </th>
              {figures.map((figure) => (
                <td key={figure} className={figure}>
                  {result[figure]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
