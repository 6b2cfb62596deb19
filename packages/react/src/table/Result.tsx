import type { Ending } from '@seatkeeper/table'
import { useClient } from '../connection/hooks.ts'
import { useSeats } from '../match/hooks.ts'
import { t as match } from '../match/text.ts'
import { formatList } from '../text/format.ts'
import { Button } from '../ui/Button.tsx'
import { t } from './text.ts'

export function Result({ ending }: { ending: Ending }) {
  const { toLobby } = useClient()
  const seats = useSeats().toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
  const winners = seats.filter(({ place }) => place === 1)

  function title(): string {
    if (ending.kind !== 'finished') return t(`ended.${ending.kind === 'void' ? ending.by : ending.kind}`)
    if (winners.length === seats.length) return t('draw')
    if (winners.some(({ isYou }) => isYou)) return t(winners.length > 1 ? 'youShare' : 'youWon')
    return t('won', { names: formatList(winners.map(({ name }) => name)) })
  }
  return (
    <section className="panel stack">
      <h2>{title()}</h2>
      {ending.kind === 'finished' && (
        <ol className="name-list" aria-label={t('standings')}>
          {seats.map(({ seat, name, place, score, status }) => (
            <li key={seat}>
              <b>{place}</b>
              <bdi>{name}</bdi>
              {(status === 'left' || status === 'removed') && <span className="soft">{match(`status.${status}`)}</span>}
              <span>{t('points', { count: score })}</span>
            </li>
          ))}
        </ol>
      )}
      <div className="row">
        <Button tone="primary" onClick={toLobby}>
          {t('backToLobby')}
        </Button>
      </div>
    </section>
  )
}
