import type { Failure, Outage } from '@seatkeeper/client'
import { steadyClock } from '@seatkeeper/protocol'
import { isAlone, isUntimed } from '@seatkeeper/table'
import type { ReactNode } from 'react'
import { formatCountdown, formatDuration } from '../text/format.ts'
import { Button } from '../ui/Button.tsx'
import { useNow } from '../ui/use-now.ts'
import { useClient, useSnapshot } from './hooks.ts'
import { Mask } from './Mask.tsx'
import { t } from './text.ts'

const stages = ['connecting', 'restoring', 'syncing'] as const

function Progress({ outage: { stage, progress } }: { outage: Outage }) {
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
  const { reconnectNow, toLobby } = useClient()
  const mendedByReload = failure === 'outdated_client' || failure === 'unauthenticated'
  return (
    <div className="row">
      <Button tone="primary" onClick={mendedByReload ? () => location.reload() : reconnectNow}>
        {mendedByReload ? t('reload') : t('tryAgain')}
      </Button>
      {!mendedByReload && <Button onClick={toLobby}>{t('backToLobby')}</Button>}
    </div>
  )
}

export function Overlay({
  failureWords,
  children,
}: {
  failureWords?: { title: string; hint: string }
  children?: ReactNode
}) {
  const { reconnectNow } = useClient()
  const { outage, failure, place, stalled } = useSnapshot()
  const now = useNow(() => steadyClock.now())

  // The server has only just given this page a login, so the browser did not keep it.
  if (failure === 'unauthenticated' && place.kind === 'unknown') {
    return (
      <Mask title={t('noCookies')} hint={t('noCookiesHint')}>
        <WaysOn failure={failure} />
      </Mask>
    )
  }
  if (failure) {
    return (
      <Mask title={t(`failed.${failure}`)} hint={t(`failedHint.${failure}`)} {...failureWords}>
        {children}
        <WaysOn failure={failure} />
      </Mask>
    )
  }
  if (!outage) return null
  const { reason, attempt, nextAttemptAt } = outage
  const board = place.kind === 'seat' ? place.view.board : undefined
  const countdownEndsAt = board && (isUntimed(board) || board.clock.pause) ? undefined : outage.countdownEndsAt

  function hint() {
    if (stalled) return t('stalled')
    if (reason === 'server_close') return t('serverClosed')
    if (!board) return t('nothingHeld')
    if (board.clock.pause && board.clock.pause.by !== 'alone') return t('wasPaused')
    if (isAlone(board) && (countdownEndsAt ?? 0) <= now) return t('waitsForYou')
    if ((countdownEndsAt ?? Infinity) <= now) return t('overdue')
    if (board.phase.kind === 'waiting') return t('heldWaiting')
    return t(isAlone(board) ? 'heldAlone' : 'held', { after: formatDuration(board.rules.standIn.after) })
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
