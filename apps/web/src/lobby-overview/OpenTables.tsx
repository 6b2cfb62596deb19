import type { LobbyOverview } from '@seatkeeper/api/people'
import { Button } from '@seatkeeper/react/ui'
import { titleOfGame } from '../games/catalogue.ts'
import { useRequest } from '../session/use-request.ts'
import { PlayerLink } from '../ui/PlayerLink.tsx'
import { t } from './text.ts'

export function OpenTables({ items, total }: LobbyOverview['openTables']) {
  const { send, pending } = useRequest()
  return (
    <section aria-label={t('openTables')}>
      <h2>{t('openTables')}</h2>
      {total === 0 && <p className="soft">{t('noTables')}</p>}
      {items.map(({ id, game, host, taken, seats }) => (
        <div key={id} className="open-table" role="group" aria-label={host?.name ?? t('unnamed')}>
          <p>
            {host ? <PlayerLink {...host} /> : t('unnamed')}
            <small className="soft">
              {titleOfGame(game)} · {t('taken', { taken, seats })}
            </small>
          </p>
          <Button small aria-disabled={pending} onClick={() => send({ type: 'join_listed_table', table: id })}>
            {t('sit')}
          </Button>
        </div>
      ))}
      {total > items.length && <p className="soft">{t('moreTables', { count: total - items.length })}</p>}
    </section>
  )
}
