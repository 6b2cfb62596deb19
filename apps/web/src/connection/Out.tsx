import type { Exit } from '@seatkeeper/protocol'
import { Message } from '../app/Message.tsx'
import { Notices } from '../discipline/Notices.tsx'
import { useSharedText } from '../i18n/shared-text.ts'
import { AskingTheHost } from '../lobby/AskingTheHost.tsx'
import { Button } from '../ui/Button.tsx'
import { useClient } from './client.ts'
import { useConnectionText } from './text.ts'
import { useRequest } from './use-request.ts'

function causeOf(exit: Exit) {
  if (exit.how === 'abandoned') return exit.cause
  return exit.how === 'kicked' ? exit.by : exit.how
}

/** How the player lost their seat, in the server's words: the client never judges. */
export function Out({ table, exit }: { table: string; exit: Exit }) {
  const t = useConnectionText()
  const shared = useSharedText()
  const { toLobby } = useClient()
  const { send, knocking } = useRequest()
  const cause = causeOf(exit)
  return (
    <Message icon="cards" title={t(`out.${cause === 'left' ? cause : exit.how}`)}>
      <p>{t(`outHint.${cause}`)}</p>
      {exit.how === 'kicked' && exit.reason && <p>{t('reason', { reason: exit.reason })}</p>}
      {exit.how === 'abandoned' && exit.closedBy && <p>{t(`closedBy.${exit.closedBy}`)}</p>}
      <Notices table={table} />
      {knocking && <AskingTheHost />}
      <div className="row">
        {exit.how === 'abandoned' && exit.mayReturn && (
          <Button tone="primary" onClick={() => send({ type: 'take_seat_back', table })}>
            {t('takeSeatBack')}
          </Button>
        )}
        <Button onClick={toLobby}>{shared('backToLobby')}</Button>
      </div>
    </Message>
  )
}
