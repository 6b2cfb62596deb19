import type { Exit, HeldBy } from '@seatkeeper/protocol'
import { useClient, type View } from '../connection/hooks.ts'
import type { Lobby } from '../session/use-lobby.ts'
import { Button } from '../ui/Button.tsx'
import { Refused } from './Refusals.tsx'
import { t } from './text.ts'

export function Elsewhere({ heldBy }: { heldBy: HeldBy }) {
  const { playHere } = useClient()
  return (
    <section className="panel row spread">
      <p>{t('elsewhere')}</p>
      {heldBy !== 'other_login_in_tournament' && (
        <Button tone="primary" onClick={playHere}>
          {t('playHere')}
        </Button>
      )}
    </section>
  )
}

function causeOf(exit: Exit) {
  if (exit.how === 'abandoned') return exit.cause === 'left' ? 'left' : 'away'
  return exit.how === 'kicked' ? 'removed' : exit.timedOut ? 'timedOut' : 'stoodUp'
}

/** How the player lost their seat, as the server says. */
export function Out({ exit, lobby }: { exit: Exit; lobby: Lobby }) {
  const { toLobby } = useClient()
  return (
    <section className="panel stack">
      <p>{t(`out.${causeOf(exit)}`)}</p>
      <div className="row">
        {exit.how === 'abandoned' && exit.mayReturn && (
          <Button tone="primary" disabled={lobby.isBusy} onClick={lobby.takeSeatBack}>
            {t('takeSeatBack')}
          </Button>
        )}
        <Button onClick={toLobby}>{t('backToLobby')}</Button>
      </div>
      <Refused refusal={lobby.refusal} />
    </section>
  )
}

/** The player's table is of a game that this page does not draw. The client can act there only if it knows the rules. */
export function OtherGame({ board: { game, phase }, isKnown }: Pick<View, 'board'> & { isKnown: boolean }) {
  const { act, toLobby } = useClient()
  const leave = () => act({ type: phase.kind === 'waiting' ? 'stand_up' : 'leave_match' })
  return (
    <section className="panel row spread">
      <p>{t('otherGame', game)}</p>
      {phase.kind === 'ended' ? (
        <Button onClick={toLobby}>{t('backToLobby')}</Button>
      ) : (
        isKnown && <Button onClick={leave}>{t('leaveTable')}</Button>
      )}
    </section>
  )
}
