import { useClient, useSnapshot, type View } from '@seatkeeper/react'
import { seatName } from '@seatkeeper/react/games'
import { formatCountdown, formatList } from '@seatkeeper/react/text'
import { useNow } from '@seatkeeper/react/ui'
import { isUntimed, playerAt, tableTime, timeLeftAway } from '@seatkeeper/table'
import { Link, useLocation } from 'wouter'
import { t } from './text.ts'

function Situation({ view }: { view: View }) {
  const { board } = view
  const you = view.you ?? -1
  const time = tableTime(board.clock, useNow(useClient().serverNow))
  const own = playerAt(board, you)
  if (board.clock.pause) return t('paused')
  if (board.phase.kind === 'waiting') return t('away.waitingRoom')
  if (own && own.autoplaySince !== null)
    return t('onAutoplay', { time: formatCountdown(timeLeftAway(own, board.rules, time)) })
  if (board.phase.kind === 'between') {
    return t('nextHandIn', { time: formatCountdown(board.phase.since + board.rules.table.nextHand - time) })
  }
  const owing = board.decisions[you] ? [you] : board.decisions.flatMap((decision, seat) => (decision ? seat : []))
  const whose = owing.includes(you)
    ? t('yourTurn')
    : t('waitingFor', { name: formatList(owing.map((seat) => seatName(view, seat))) })
  const timed = owing.find((seat) => playerAt(board, seat))
  const decision = timed === undefined || isUntimed(board) ? undefined : board.decisions[timed]
  return decision ? `${whose} ${formatCountdown(decision.since + board.rules.limits.decision - time)}` : whose
}

/** On every page but the table's own, since its clocks run on. */
export function BackToMatch() {
  const { place } = useSnapshot()
  const [path] = useLocation()
  if (place.kind !== 'seat' || path === '/') return null
  return (
    <nav className="back-to-match" aria-label={t('away.title')} translate="no">
      <Link href="/" className="button primary small">
        {t('away.back')}
      </Link>
      <p>
        <Situation view={place.view} />
      </p>
    </nav>
  )
}
