import { useClient, type View } from '@seatkeeper/react'
import type { LiveParts } from '@seatkeeper/react/games'
import { formatCountdown } from '@seatkeeper/react/text'
import { Button, useNow } from '@seatkeeper/react/ui'
import { type Human, tableTime, timeLeftAway } from '@seatkeeper/table'
import { t } from './text.ts'
import './hint-reason.css'

function Autoplay({ view: { board }, human }: { view: View; human: Human }) {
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
export function Prompt({
  view,
  advice,
  isCall,
  isAnnounced,
  objection,
  reason,
  action,
}: { view: View } & LiveParts['prompt']) {
  const own = view.board.seats[view.you ?? -1]
  const autoplay = own?.kind === 'human' && own.autoplaySince !== null
  const advises = advice && !autoplay && !view.board.clock.pause
  return (
    <>
      {/* Always there, since a screen reader tells only of changes to what it has already found. */}
      <p className="hint-reason" aria-live="polite">
        {!objection && !autoplay && reason}
      </p>
      {objection ? (
        <p className="prompt warning" role="alert">
          {objection}
        </p>
      ) : (
        advises && (
          <p className={`prompt ${isCall ? 'calling' : ''}`} aria-live={isAnnounced ? 'polite' : undefined}>
            {advice}
          </p>
        )
      )}
      {autoplay && !objection && <Autoplay view={view} human={own} />}
      {action}
    </>
  )
}
