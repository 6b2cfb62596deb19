import type { Exit } from '@seatkeeper/protocol'
import { useClient } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { Notices } from '../discipline/Notices.tsx'
import { t as shared } from '../i18n/shared-text.ts'
import { AskingTheHost } from '../lobby/AskingTheHost.tsx'
import { Message } from '../page/Message.tsx'
import { useRequest } from '../session/use-request.ts'
import { t } from './text.ts'

function causeOf(exit: Exit) {
  if (exit.how === 'abandoned') return exit.cause
  return exit.how === 'kicked' ? exit.by : exit.how
}

/** How the player lost their seat, in the server's words: the client never judges. */
export function Out({ table, exit }: { table: string; exit: Exit }) {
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
