import { isPlayer } from '@seatkeeper/table'
import { type ReactNode, useState } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { useClient, type View } from '../connection/hooks.ts'
import { adviceFor } from '../match/advice.ts'
import { Seats } from '../match/Seats.tsx'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { InviteLink } from './InviteLink.tsx'
import { Notices } from './Notices.tsx'
import { Result } from './Result.tsx'
import { t } from './text.ts'

function LeaveMatch() {
  const { act } = useClient()
  const [isAsking, setAsking] = useState(false)
  return (
    <div>
      <Button small tone="quiet" onClick={() => setAsking(true)}>
        {t('leaveMatch')}
      </Button>
      {isAsking && (
        <Dialog title={t('leaveTitle')} onClose={() => setAsking(false)}>
          <p>{t('leaveHint')}</p>
          <Button tone="danger" onClick={() => act({ type: 'leave_match' })}>
            {t('leaveMatch')}
          </Button>
        </Dialog>
      )}
    </div>
  )
}

export function Match({ view, link, children }: { view: View; link: string | undefined; children: ReactNode }) {
  const { phase, seats } = view.board
  const isOver = phase.kind === 'ended'
  const { advice, isCall } = adviceFor(view)
  return (
    <>
      {phase.kind === 'ended' ? <Result ending={phase.ending} /> : <Seats />}
      <p role="status" className={isCall ? 'turn-call' : 'turn-call soft'}>
        {advice}
      </p>
      {/* A translator would leave stale numbers on the screen. */}
      {view.game !== null && (
        <div translate="no">
          <ErrorBoundary
            fallback={
              <p role="alert" className="problem">
                {t('screenFailed')}
              </p>
            }
            resetKeys={[view.board.seq]}
            // So that a test, or a service that collects errors, still hears of it.
            onError={(error) => reportError(error)}
          >
            {children}
          </ErrorBoundary>
        </div>
      )}
      <Notices view={view} />
      {!isOver && !seats.every(isPlayer) && (
        <details className="soft">
          <summary>{t('inviteLate')}</summary>
          <InviteLink link={link} />
        </details>
      )}
      {!isOver && <LeaveMatch />}
    </>
  )
}
