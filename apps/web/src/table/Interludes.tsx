import { useClient, type View } from '@seatkeeper/react'
import { type MatchView, seatName } from '@seatkeeper/react/games'
import { formatCountdown, formatList } from '@seatkeeper/react/text'
import { adoptFocus, Button, useNow } from '@seatkeeper/react/ui'
import { type Human, isPrivate, type Pause, playerAt, type TableTime, tableTime } from '@seatkeeper/table'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { TakeBack } from '../practice/TakeBack.tsx'
import { HandResult } from '../scene/HandResult.tsx'
import { t } from './text.ts'

export function BetweenHands({ view, since }: { view: MatchView; since: TableTime }) {
  const ui = useGameUi(rulesAt(view))
  const { act, serverNow } = useClient()
  const { board, you } = view
  const left = since + board.rules.table.nextHand - tableTime(board.clock, useNow(serverNow))
  const ready = playerAt(board, you ?? -1)?.ready
  return (
    <section className="panel interlude">
      <h2>{t('handOver', { hand: ui.handNumber(view.game) })}</h2>
      <HandResult view={view} />
      <div className="row spread">
        <span className="soft">{t('nextHandIn', { time: formatCountdown(left) })}</span>
        {you !== null && (
          <Button
            ref={adoptFocus}
            tone="primary"
            aria-disabled={ready}
            onClick={() => ready || act({ type: 'ready', ready: true })}
          >
            {t('nextHand')}
          </Button>
        )}
      </div>
      <TakeBack view={view} what="hand" small />
    </section>
  )
}

/** On a phone the panel covers the seats, which would show this. */
function Attendance({ view: { board, you } }: { view: View }) {
  // At a private table someone who has left can take their seat back, and so may be the one awaited.
  const isOut = ({ presence }: Human) =>
    presence.kind === 'kicked' || (presence.kind === 'abandoned' && !isPrivate(board))
  const others = board.seats
    .filter((_, seat) => seat !== you)
    .filter((occupant) => occupant.kind === 'human')
    .filter((human) => !isOut(human))
  const away = others.filter(({ presence, background }) => presence.kind !== 'here' || background)
  if (others.length === 0) return null
  const names = away.map(({ name }) => name)
  return <p role="status">{away.length > 0 ? t('awaited', { names: formatList(names) }) : t('allHere')}</p>
}

export function Paused({ view, pause: { by, since } }: { view: View; pause: Pause }) {
  const { act, serverNow } = useClient()
  const left = since + view.board.rules.table.pause - useNow(serverNow)
  const isOfAnother = view.you === null && (by === 'alone' || by === 'background')
  return (
    <section className="panel interlude">
      <h2>{t('paused')}</h2>
      <p role="alert">
        {typeof by === 'number'
          ? t('pausedBy', { name: seatName(view, by) })
          : t(`pausedFor.${isOfAnother ? 'player' : by}`)}
      </p>
      <Attendance view={view} />
      {by !== 'alone' && <p className="soft">{t('resumesIn', { time: formatCountdown(left) })}</p>}
      {by !== 'moderator' && view.you !== null && (
        <Button ref={adoptFocus} tone="primary" onClick={() => act({ type: 'resume' })}>
          {t('resume')}
        </Button>
      )}
    </section>
  )
}
