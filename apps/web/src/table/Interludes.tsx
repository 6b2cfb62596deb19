import type { HeartsView } from '@seatkeeper/hearts'
import { type Human, isPrivate, type Pause, playerAt, type TableTime, tableTime } from '@seatkeeper/table'
import { useClient, type View } from '../connection/client.ts'
import { formatCountdown, formatList } from '../i18n/format.ts'
import { useLanguage } from '../i18n/language.ts'
import { ScoreSheet } from '../scene/ScoreSheet.tsx'
import { useSeatName } from '../scene/seats.ts'
import { adoptFocus } from '../ui/adopt-focus.ts'
import { Button } from '../ui/Button.tsx'
import { useNow } from '../ui/use-now.ts'
import { useTableText } from './text.ts'

export function BetweenHands({ view, game, since }: { view: View; game: HeartsView; since: TableTime }) {
  const t = useTableText()
  const { act, serverNow } = useClient()
  const { board, you } = view
  const left = since + board.rules.table.nextHand - tableTime(board.clock, useNow(serverNow))
  const ready = playerAt(board, you ?? -1)?.ready
  return (
    <section className="panel interlude">
      <h2>{t('handOver', { hand: game.handNumber })}</h2>
      <ScoreSheet view={view} game={game} from={game.sheet.length - 1} />
      <div className="row spread">
        <span className="soft">{t('nextHandIn', { time: formatCountdown(left) })}</span>
        <Button
          ref={adoptFocus}
          tone="primary"
          aria-disabled={ready}
          onClick={() => ready || act({ type: 'ready', ready: true })}
        >
          {t('nextHand')}
        </Button>
      </div>
    </section>
  )
}

/** On a phone the panel covers the seats, which would show this. */
function Attendance({ view: { board, you } }: { view: View }) {
  const t = useTableText()
  const language = useLanguage()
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
  return <p role="status">{away.length > 0 ? t('awaited', { names: formatList(names, language) }) : t('allHere')}</p>
}

export function Paused({ view, pause: { by, since } }: { view: View; pause: Pause }) {
  const t = useTableText()
  const seatName = useSeatName(view)
  const { act, serverNow } = useClient()
  const left = since + view.board.rules.table.pause - useNow(serverNow)
  return (
    <section className="panel interlude">
      <h2>{t('paused')}</h2>
      <p role="alert">{typeof by === 'number' ? t('pausedBy', { name: seatName(by) }) : t(`pausedFor.${by}`)}</p>
      <Attendance view={view} />
      {by !== 'alone' && <p className="soft">{t('resumesIn', { time: formatCountdown(left) })}</p>}
      {by !== 'moderator' && (
        <Button ref={adoptFocus} tone="primary" onClick={() => act({ type: 'resume' })}>
          {t('resume')}
        </Button>
      )}
    </section>
  )
}
