import { isPrivate } from '@seatkeeper/table'
import { useClient, type View } from '../connection/client.ts'
import { useRequest } from '../connection/use-request.ts'
import { AskingTheHost } from '../lobby/AskingTheHost.tsx'
import { Button } from '../ui/Button.tsx'
import { useStore } from '../ui/store.ts'
import { rematchOffer } from './rematch-offer.ts'
import { useTableText } from './text.ts'

export function NextMatch({ view: { board } }: { view: View }) {
  const t = useTableText()
  const { toLobby } = useClient()
  const { send, pending, knocking } = useRequest()
  const offer = useStore(rematchOffer)
  const { mode } = board
  if (mode === 'tournament') return null

  function again() {
    rematchOffer.set(null)
    if (isPrivate(board)) return send({ type: 'rematch', table: board.id })
    toLobby()
    return send({ type: 'join_queue', mode: mode === 'ranked' ? mode : 'casual' })
  }
  return (
    <>
      {offer?.table === board.id && !knocking && (
        <p className="offer" role="alert">
          {t('result.rematchOffered', { name: offer.by })}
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
