import { isDisconnected, statusOf, useClient, type View } from '@seatkeeper/react'
import { seatName } from '@seatkeeper/react/games'
import { Button, useNow } from '@seatkeeper/react/ui'
import { hostSeat, isPlayer, isPrivate, players, type SeatIndex, tableTime } from '@seatkeeper/table'
import { toast } from '../ui/toast.ts'
import { Recap } from './Recap.tsx'
import { t } from './text.ts'

function DroppedFriends({ view }: { view: View }) {
  const { act, serverNow } = useClient()
  const { board, you } = view
  const time = tableTime(board.clock, useNow(serverNow, board.seats.some(isDisconnected)))
  const dropped = players(board).find(({ seat, human }) => {
    const status = statusOf(human, view, time)
    return seat !== you && (status === 'disconnected' || status === 'standIn')
  })
  if (!dropped || board.clock.pause) return null
  return (
    <div className="notice">
      <p>{t('friendDropped', { name: dropped.human.name })}</p>
      <Button small tone="primary" onClick={() => act({ type: 'pause' })}>
        {t('waitForThem')}
      </Button>
    </div>
  )
}

function Knocking({ view }: { view: View }) {
  const { act } = useClient()
  const { knocks, seats } = view.board
  const knock = knocks.find(({ answer }) => answer === 'pending')
  if (!knock) return null
  const { account, name } = knock
  function admit(seat: SeatIndex) {
    act({ type: 'admit', account, seat })
    // Nothing tells the table when someone stops asking.
    toast(t('admitted', { name }))
  }
  return (
    <div className="notice wrapping">
      <p>{t('knock', { name })}</p>
      {seats.map(
        (occupant, seat) =>
          !isPlayer(occupant) && (
            <Button key={seat} small tone="primary" onClick={() => admit(seat)}>
              {t('seatInPlaceOf', { name: seatName(view, seat) })}
            </Button>
          ),
      )}
      <Button small onClick={() => act({ type: 'decline', account })}>
        {t('decline')}
      </Button>
    </div>
  )
}

export function TableNotices({ view }: { view: View }) {
  const { board, you } = view
  return (
    <div className="notices" aria-live="polite">
      <Recap view={view} />
      {isPrivate(board) && <DroppedFriends view={view} />}
      {isPrivate(board) && hostSeat(board) === you && <Knocking view={view} />}
    </div>
  )
}
