import { rematchOffer } from '@seatkeeper/protocol/accounts'
import { isPrivate } from '@seatkeeper/table'
import { useApi } from '../api/use-api.ts'
import { useClient, type View } from '../connection/client.ts'
import { useRequest } from '../connection/use-request.ts'
import { AskingTheHost } from '../lobby/AskingTheHost.tsx'
import { Button } from '../ui/Button.tsx'
import { useTableText } from './text.ts'

export function NextMatch({ view: { board } }: { view: View }) {
  const t = useTableText()
  const { toLobby } = useClient()
  const { send, pending, knocking } = useRequest()
  const offerPath = isPrivate(board) ? `/api/matches/${board.id}/rematch` : null
  const offeredBy = useApi(offerPath, rematchOffer, { dedupingInterval: 0 }).data?.by
  const { mode } = board
  if (mode === 'tournament') return null

  function again() {
    if (isPrivate(board)) return send({ type: 'rematch', table: board.id })
    toLobby()
    return send({ type: 'join_queue', mode: mode === 'ranked' ? mode : 'casual' })
  }
  return (
    <>
      {offeredBy && !knocking && (
        <p className="offer" role="alert">
          {t('result.rematchOffered', { name: offeredBy })}
        </p>
      )}
      {knocking && (
        <div className="offer">
          <AskingTheHost />
        </div>
      )}
      <Button tone="primary" aria-disabled={pending} onClick={again}>
        {t(isPrivate(board) ? 'result.rematch' : 'result.playAgain')}
      </Button>
    </>
  )
}
