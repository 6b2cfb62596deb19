import type { HeartsView } from '@seatkeeper/hearts'
import { type Pause, playerAt, type TableTime, tableTime } from '@seatkeeper/table'
import { useClient, type View } from '../connection/client.ts'
import { formatCountdown } from '../i18n/format.ts'
import { ScoreSheet } from '../scene/ScoreSheet.tsx'
import { useSeatName } from '../scene/seats.ts'
import { Button } from '../ui/Button.tsx'
import { useNow } from '../ui/use-now.ts'
import { useTableText } from './text.ts'

/** Takes the focus only if nothing has it, as after the last card of a hand. */
function adoptFocus(button: HTMLElement | null): void {
  if (document.activeElement === document.body) button?.focus()
}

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

export function Paused({ view, pause: { by, since } }: { view: View; pause: Pause }) {
  const t = useTableText()
  const seatName = useSeatName(view)
  const { act, serverNow } = useClient()
  const left = since + view.board.rules.table.pause - useNow(serverNow)
  return (
    <section className="panel interlude">
      <h2>{t('paused')}</h2>
      <p role="alert">
        {typeof by === 'number'
          ? t('pausedBy', { name: seatName(by) })
          : t(by === 'moderator' ? 'pausedByModerator' : 'pausedInBackground')}
      </p>
      <p className="soft">{t('resumesIn', { time: formatCountdown(left) })}</p>
      {by !== 'moderator' && (
        <Button ref={adoptFocus} tone="primary" onClick={() => act({ type: 'resume' })}>
          {t('resume')}
        </Button>
      )}
    </section>
  )
}
