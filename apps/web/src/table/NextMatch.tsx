import { rematchOffer } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import { useClient, type View } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { isPrivate } from '@seatkeeper/table'
import { Link } from 'wouter'
import { lastChosenGame, rulesAt } from '../games/catalogue.ts'
import { AskingTheHost } from '../lobby/AskingTheHost.tsx'
import { useRequest } from '../session/use-request.ts'
import { t } from './text.ts'

export function NextMatch({ view: { board } }: { view: View }) {
  const { toLobby } = useClient()
  const { send, pending, knocking } = useRequest()
  const offerPath = isPrivate(board) ? `/api/matches/${board.id}/rematch` : null
  const offeredBy = useApi(offerPath, rematchOffer, { dedupingInterval: 0 }).data?.by
  const { mode } = board
  if (mode === 'tournament') return null
  if (board.challenge) {
    const choose = () => {
      lastChosenGame.set(rulesAt({ board }).id)
      toLobby()
    }
    return (
      <Link href={`/daily?day=${board.challenge}`} className="button primary" onClick={choose}>
        {t('dailyStandings')}
      </Link>
    )
  }

  function again() {
    if (isPrivate(board)) return send({ type: 'rematch', table: board.id })
    toLobby()
    return send({ type: 'join_queue', game: board.game?.id, mode: mode === 'ranked' ? mode : 'casual' })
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
