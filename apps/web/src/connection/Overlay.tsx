import type { Failure, Outage } from '@seatkeeper/client'
import { steadyClock } from '@seatkeeper/protocol'
import { isAlone, isUntimed } from '@seatkeeper/table'
import { Suspension } from '../discipline/Suspension.tsx'
import { formatCountdown } from '../i18n/format.ts'
import { useSharedText } from '../i18n/shared-text.ts'
import { Button } from '../ui/Button.tsx'
import { useNow } from '../ui/use-now.ts'
import { useClient, useSnapshot } from './client.ts'
import { Mask } from './Mask.tsx'
import { useConnectionText } from './text.ts'

const stages = ['connecting', 'restoring', 'syncing'] as const

function Progress({ outage: { stage, progress } }: { outage: Outage }) {
  const t = useConnectionText()
  const labels = stages.map((name, index) => `${index + 1}/${stages.length} ${t(`stage.${name}`)}`)
  return (
    <div>
      <div
        className="progress"
        role="progressbar"
        aria-label={t('progress')}
        aria-valuenow={Math.round(progress * 100)}
        aria-valuetext={labels[stage - 1]}
        style={{ '--progress': progress }}
      />
      <ol className="stages">
        {labels.map((label, index) => (
          <li key={label} aria-current={index + 1 === stage ? 'step' : undefined}>
            {label}
          </li>
        ))}
      </ol>
    </div>
  )
}

function WaysOn({ failure }: { failure: Failure }) {
  const t = useConnectionText()
  const shared = useSharedText()
  const { reconnectNow, toLobby } = useClient()
  const mendedByReload = failure === 'outdated_client' || failure === 'unauthenticated'
  return (
    <div className="row">
      <Button tone="primary" onClick={mendedByReload ? () => location.reload() : reconnectNow}>
        {mendedByReload ? t('reload') : shared('tryAgain')}
      </Button>
      {!mendedByReload && <Button onClick={toLobby}>{shared('backToLobby')}</Button>}
    </div>
  )
}

export function Overlay() {
  const t = useConnectionText()
  const { reconnectNow } = useClient()
  const { outage, failure, place } = useSnapshot()
  const now = useNow(() => steadyClock.now())

  if (failure) {
    return (
      <Mask title={t(`failed.${failure}`)} hint={t(`failedHint.${failure}`)}>
        {failure === 'suspended' && <Suspension />}
        <WaysOn failure={failure} />
      </Mask>
    )
  }
  if (!outage) return null
  const { reason, attempt, nextAttemptAt } = outage
  const board = place.kind === 'seat' ? place.view.board : undefined
  const countdownEndsAt = board && isUntimed(board) ? undefined : outage.countdownEndsAt

  function hint() {
    if (reason === 'server_close') return t('serverClosed')
    if (!board) return t('nothingHeld')
    if (isAlone(board)) return t((countdownEndsAt ?? 0) > now ? 'heldAlone' : 'waitsForYou')
    if (countdownEndsAt !== undefined && countdownEndsAt <= now) return t('overdue')
    return t(board.phase.kind === 'waiting' ? 'heldWaiting' : 'held')
  }

  return (
    <Mask title={t(reason ? 'lost' : 'connecting')} hint={hint()}>
      {countdownEndsAt !== undefined && (
        <div>
          <div className="countdown" role="timer" aria-label={t('timeLeft')}>
            {formatCountdown(countdownEndsAt - now)}
          </div>
          <small className="soft" aria-hidden="true">
            {t('timeLeft')}
          </small>
        </div>
      )}
      <Progress outage={outage} />
      <small className="soft">
        {nextAttemptAt === undefined
          ? t('attempt', { attempt })
          : t('nextAttempt', { attempt, seconds: Math.max(1, Math.ceil((nextAttemptAt - now) / 1000)) })}
      </small>
      <Button tone="primary" onClick={reconnectNow}>
        {t('reconnectNow')}
      </Button>
    </Mask>
  )
}
