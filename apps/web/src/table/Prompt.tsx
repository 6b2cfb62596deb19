import { type HeartsView, PASS_SIZE } from '@seatkeeper/hearts'
import { type Human, tableTime, timeLeftAway } from '@seatkeeper/table'
import { useClient, type View } from '../connection/client.ts'
import { formatCountdown } from '../i18n/format.ts'
import { useSeatName } from '../scene/seats.ts'
import { Button } from '../ui/Button.tsx'
import { useNow } from '../ui/use-now.ts'
import { useTableText } from './text.ts'
import type { Choice } from './use-choice.ts'

function Autoplay({ view: { board }, human }: { view: View; human: Human }) {
  const t = useTableText()
  const { act, serverNow } = useClient()
  const left = timeLeftAway(human, board.rules, tableTime(board.clock, useNow(serverNow)))
  return (
    <>
      <p className="prompt warning">{t('onAutoplay', { time: formatCountdown(left) })}</p>
      <Button tone="primary" onClick={() => act({ type: 'autoplay', on: false })}>
        {t('back')}
      </Button>
    </>
  )
}

/** The line above the hand: what the player should do now, or why they could not. */
export function Prompt({ view, game, choice }: { view: View; game: HeartsView; choice: Choice }) {
  const t = useTableText()
  const seatName = useSeatName(view)
  const { owed, raised, objection } = choice
  const own = view.board.seats[view.you ?? -1]
  const autoplay = own?.kind === 'human' && own.autoplaySince !== null

  function advice(): string | undefined {
    if (autoplay || view.board.clock.pause) return undefined
    if (owed === 'pass') return t('chosen', { chosen: raised.length })
    if (owed) return t(raised.length > 0 ? 'tapAgain' : game.trick.length > 0 ? 'yourTurn' : 'yourLead')
    if (game.phase === 'passing') return t('waitingForPasses')
    return game.turn === null ? undefined : t('waitingFor', { name: seatName(game.turn) })
  }

  const text = advice()
  return (
    <>
      {objection ? (
        <p className="prompt warning" role="alert">
          {objection}
        </p>
      ) : (
        text && <p className={`prompt ${owed === 'play' ? 'calling' : ''}`}>{text}</p>
      )}
      {autoplay && !objection && <Autoplay view={view} human={own} />}
      {owed === 'pass' && (
        <Button tone="primary" aria-disabled={raised.length < PASS_SIZE} onClick={choice.pass}>
          {t('passCards')}
        </Button>
      )}
    </>
  )
}
