import { invitationsPath, type TableInvitation } from '@seatkeeper/api/people'
import { call, refreshApi, useSend } from '@seatkeeper/api/react'
import { isRefusal, type Reply } from '@seatkeeper/protocol'
import { type TableClient, useClient, useSnapshot } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { useEffect, useEffectEvent } from 'react'
import * as z from 'zod'
import { titleOfGame } from '../games/catalogue.ts'
import { explain } from '../i18n/shared-text.ts'
import { ask } from '../session/ask.ts'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'
import './invitations.css'

/** Resolves once the table has answered. If its match began first, the player is still seated. */
function leaveWaitingRoom(client: TableClient): Promise<void> {
  if (!client.act({ type: 'stand_up' })) return Promise.resolve()
  return new Promise((resolve) => {
    const unsubscribe = client.subscribe(() => {
      const { place, outbox } = client.snapshot()
      if (place.kind === 'seat' && outbox.length > 0) return
      unsubscribe()
      resolve()
    })
  })
}

/** During a match it is only mentioned, and waits for the result. */
export function InvitationBanner({ table, game, from: { name } }: TableInvitation) {
  const client = useClient()
  const { place } = useSnapshot()
  const isSeated = place.kind === 'seat'
  const isInMatch = isSeated && place.view.game !== null
  const mention = useEffectEvent(() => isInMatch && toast(t('afterMatch', { name }), 'chat'))
  useEffect(() => void mention(), [])

  async function accept(): Promise<Reply> {
    if (isSeated) await leaveWaitingRoom(client)
    return ask(client, { type: 'accept_invitation', table })
  }
  const decline = () => call('DELETE', `${invitationsPath}/${table}`, z.object({}))
  const { busy, send } = useSend(async (answer: () => Promise<Reply>) => {
    const reply = await answer()
    if (isRefusal(reply)) toast(explain(reply), 'bad')
    refreshApi(invitationsPath)
  })

  if (isInMatch || place.kind === 'elsewhere' || place.kind === 'unknown' || (isSeated && place.table === table))
    return null
  return (
    <div className="banner invitation" role="group" aria-label={t('invitation', { name })}>
      <p>{t('invites', { name, game: titleOfGame(game) })}</p>
      <div className="row">
        <Button small aria-disabled={busy} onClick={() => send(decline)}>
          {t('decline')}
        </Button>
        <Button tone="primary" small aria-disabled={busy} onClick={() => send(accept)}>
          {t(isSeated ? 'leaveAndAccept' : 'accept')}
        </Button>
      </div>
    </div>
  )
}
