import { isDisconnected, statusOf, useClient, type View } from '@seatkeeper/react'
import { Button, IconButton, Part, useNow } from '@seatkeeper/react/ui'
import { type Human, hostSeat, playerAt, players, type Seat, type SeatIndex, tableTime } from '@seatkeeper/table'
import { Suspense, useState } from 'react'
import { ChatButton } from '../chat/ChatButton.tsx'
import { NotificationsIfAny } from '../installed/NotificationsIfAny.tsx'
import { ChangeName } from '../lobby/OwnName.tsx'
import { Page } from '../page/Page.tsx'
import { Avatar } from '../scene/Avatar.tsx'
import { t as scene } from '../scene/text.ts'
import { onDemand } from '../ui/on-demand.ts'
import { Invite } from './Invite.tsx'
import { RemoveDialog } from './RemoveDialog.tsx'
import { TableRules } from './TableRules.tsx'
import { t } from './text.ts'
import './room.css'

const RoomInvitations = onDemand(async () => (await import('../invitations/RoomInvitations.tsx')).RoomInvitations)

interface ChairProps {
  view: View
  seat: SeatIndex
  occupant: Seat
  onRemove: (player: Human) => void
}

function Chair({ view, seat, occupant, onRemove }: ChairProps) {
  const { serverNow } = useClient()
  const { board, you } = view
  const status = statusOf(occupant, view, tableTime(board.clock, useNow(serverNow, isDisconnected(occupant))))
  const host = hostSeat(board)
  if (occupant.kind !== 'human') {
    return (
      <li>
        <Avatar occupant={occupant} seat={seat} />
        <span className="soft">{t('empty')}</span>
      </li>
    )
  }
  const { name, ready } = occupant
  return (
    <li>
      <Avatar occupant={occupant} seat={seat} />
      <bdi>{name}</bdi>
      {status && <span className="badge">{scene(`status.${status === 'background' ? status : 'disconnected'}`)}</span>}
      <span className={`badge ${seat === host ? 'host' : ready ? 'ready' : ''}`}>
        {t(seat === host ? 'host' : ready ? 'ready' : 'notReady')}
      </span>
      {seat === you && <ChangeName />}
      {seat !== you && you === host && (
        <IconButton icon="close" label={t('remove', { name })} onClick={() => onRemove(occupant)} />
      )}
    </li>
  )
}

export function WaitingRoom({ view }: { view: View }) {
  const { act } = useClient()
  const { board, you } = view
  const [removing, setRemoving] = useState<Human>()
  const hosting = hostSeat(board) === you
  const ready = playerAt(board, you ?? -1)?.ready
  const isPaused = board.clock.pause !== null
  const othersReady = players(board).every(({ seat, human }) => seat === you || human.ready)
  return (
    <Page title={t('title')}>
      <div className="room">
        <section className="panel stack">
          <div className="row spread">
            <h2>{t('players')}</h2>
            <ChatButton view={view} />
          </div>
          <ul className="chairs" aria-label={t('players')} aria-live="polite">
            {board.seats.map((occupant, seat) => (
              <Chair key={seat} view={view} seat={seat} occupant={occupant} onRemove={setRemoving} />
            ))}
          </ul>
          {isPaused && <p role="alert">{t('paused')}</p>}
          {hosting ? (
            <Button tone="primary" disabled={!othersReady || isPaused} onClick={() => act({ type: 'start' })}>
              {t('start')}
            </Button>
          ) : (
            <Button tone={ready ? 'plain' : 'primary'} onClick={() => act({ type: 'ready', ready: !ready })}>
              {t(ready ? 'notYet' : 'imReady')}
            </Button>
          )}
          {!(hosting && othersReady) && <p className="soft">{t(hosting ? 'waitingForPlayers' : 'waitingForHost')}</p>}
          <Button tone="quiet" onClick={() => act({ type: 'stand_up' })}>
            {t('leave')}
          </Button>
          <Part>
            <Suspense>
              <RoomInvitations view={view} />
            </Suspense>
          </Part>
        </section>
        {board.code !== null && (
          <section className="panel stack">
            <h2>{t('invite')}</h2>
            <Invite code={board.code} />
            <NotificationsIfAny part="offer" />
          </section>
        )}
        <TableRules view={view} editable={hosting} />
      </div>
      {removing && <RemoveDialog player={removing} onClose={() => setRemoving(undefined)} />}
    </Page>
  )
}
