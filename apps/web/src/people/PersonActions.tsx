import { type Person, relation } from '@seatkeeper/api/people'
import { useApi, useSend } from '@seatkeeper/api/react'
import { isRefusal } from '@seatkeeper/protocol'
import { useClient, useSnapshot } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { useChosenGame } from '../games/catalogue.ts'
import { explain } from '../i18n/shared-text.ts'
import { ask } from '../session/ask.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { toast } from '../ui/toast.ts'
import { BlockButton } from './BlockButton.tsx'
import { t } from './text.ts'

interface Props {
  person: Person
  /** Of the table that an invitation opens. Without it, the lobby's choice. */
  game?: string
}

function InviteButton({ person: { account, name }, game }: Props) {
  const client = useClient()
  const { place } = useSnapshot()
  const chosen = useChosenGame().id
  const { busy, send } = useSend(async () => {
    const reply = await ask(client, { type: 'invite', account, game: game ?? chosen })
    if (isRefusal(reply)) toast(explain(reply), 'bad')
    else toast(t('invited', { name }), 'good')
  })
  const isInMatch = place.kind === 'elsewhere' || (place.kind === 'seat' && place.view.game !== null)
  if (isInMatch) return null
  return (
    <Button tone="primary" small aria-disabled={busy} onClick={send}>
      {t('invite')}
    </Button>
  )
}

/** What a player can do about another. */
export function PersonActions({ person, game }: Props) {
  const read = useApi(`/api/me/relations/${person.account}`, relation, { dedupingInterval: 0 })
  return (
    <Loaded from={read}>
      {({ blocked, isCoPlayer }) => (
        <div className="row">
          {isCoPlayer && <InviteButton person={person} game={game} />}
          <BlockButton person={person} blocked={blocked} />
          {!isCoPlayer && !blocked && <small className="soft">{t('inviteHint')}</small>}
        </div>
      )}
    </Loaded>
  )
}

export const BlockHint = () => <small className="soft">{t('blockHint')}</small>
