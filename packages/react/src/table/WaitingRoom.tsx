import { hostSeat, playerAt, players } from '@seatkeeper/table'
import { useClient, type View } from '../connection/hooks.ts'
import { useSeats } from '../match/hooks.ts'
import { t as match } from '../match/text.ts'
import { Button } from '../ui/Button.tsx'
import { InviteLink } from './InviteLink.tsx'
import { t } from './text.ts'

export function WaitingRoom({ view: { board, you }, link }: { view: View; link: string | undefined }) {
  const { act } = useClient()
  const host = hostSeat(board)
  const isReady = playerAt(board, you ?? -1)?.ready === true
  const mayStart = players(board).every(({ seat, human }) => seat === host || human.ready)
  return (
    <section className="panel stack">
      <InviteLink link={link} />
      <ol className="name-list" aria-label={match('seats')}>
        {useSeats().map(({ seat, name, status }) => {
          const human = playerAt(board, seat)
          if (!human)
            return (
              <li key={seat} className="soft">
                {t('emptySeat')}
              </li>
            )
          return (
            <li key={seat}>
              <bdi>{name}</bdi>
              <span className="soft">
                {status ? match(`status.${status}`) : t(seat === host ? 'host' : human.ready ? 'ready' : 'notReady')}
              </span>
              {you === host && seat !== host && (
                <Button small tone="quiet" onClick={() => act({ type: 'remove', account: human.account })}>
                  {t('remove')}
                </Button>
              )}
            </li>
          )
        })}
      </ol>
      <div className="row">
        {you === host ? (
          <Button tone="primary" disabled={!mayStart} onClick={() => act({ type: 'start' })}>
            {t('start')}
          </Button>
        ) : (
          <Button tone={isReady ? 'plain' : 'primary'} onClick={() => act({ type: 'ready', ready: !isReady })}>
            {t(isReady ? 'notReady' : 'ready')}
          </Button>
        )}
        <Button onClick={() => act({ type: 'stand_up' })}>{t('leaveTable')}</Button>
      </div>
    </section>
  )
}
