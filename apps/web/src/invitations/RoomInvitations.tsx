import { coPlayers, room, roomPath } from '@seatkeeper/api/people'
import { useApi } from '@seatkeeper/api/react'
import { isRefusal } from '@seatkeeper/protocol'
import { useClient, useSnapshot, type View } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { hostSeat, seatOf } from '@seatkeeper/table'
import { useState } from 'react'
import { explain } from '../i18n/shared-text.ts'
import { ask } from '../session/ask.ts'
import { useRequest } from '../session/use-request.ts'
import { Checkbox } from '../ui/Field.tsx'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'
import './invitations.css'

const askWhoIsOnlineEvery = 15_000

const useRoom = (table: string) => useApi(roomPath(table), room, { dedupingInterval: 0 })

function Listing({ view: { board, you } }: { view: View }) {
  const client = useClient()
  const { data, mutate } = useRoom(board.id)
  const [asked, setAsked] = useState<boolean>()

  async function choose(listed: boolean): Promise<void> {
    setAsked(listed)
    const reply = await ask(client, { type: 'list_table', table: board.id, listed })
    if (isRefusal(reply)) toast(explain(reply), 'bad')
    await mutate()
    setAsked((latest) => (latest === listed ? undefined : latest))
  }

  return (
    <div className="listing">
      <Checkbox
        label={t('list')}
        disabled={!data || hostSeat(board) !== you}
        checked={asked ?? data?.listed ?? false}
        onChange={({ target }) => void choose(target.checked)}
      />
      <small className="soft">{t('listHint')}</small>
    </div>
  )
}

function CoPlayers({ view: { board } }: { view: View }) {
  const { send } = useRequest()
  const { invited = [], removed = [] } = useRoom(board.id).data ?? {}
  const refreshInterval = useSnapshot().line.quality === 'poor' ? 0 : askWhoIsOnlineEvery
  const known = useApi('/api/me/co-players', coPlayers, { refreshInterval, dedupingInterval: 0 }).data ?? []
  const others = invited.filter(({ account }) => !known.some((person) => person.account === account))
  const people = [...known, ...others.map((person) => ({ ...person, online: false }))].filter(
    ({ account }) => seatOf(board, account) === undefined && !removed.includes(account),
  )
  if (people.length === 0 || !board.seats.some(({ kind }) => kind === 'empty')) return null
  return (
    <section className="co-players" aria-label={t('coPlayers')}>
      <h3>{t('coPlayers')}</h3>
      {people.map(({ account, name, online }) => {
        const invitation = invited.find((person) => person.account === account)
        return (
          <div key={account} role="group" aria-label={name}>
            <p>
              <bdi>{name}</bdi> {online && <span className="badge">{t('online')}</span>}
            </p>
            <span aria-live="polite">
              {invitation ? (
                <span className="soft">{t(invitation.declined ? 'declined' : 'invited')}</span>
              ) : (
                <Button small onClick={() => send({ type: 'invite', account, game: board.game?.id })}>
                  {t('invite')}
                </Button>
              )}
            </span>
          </div>
        )
      })}
    </section>
  )
}

/** The ways to fill a waiting room without leaving the app. */
export function RoomInvitations({ view }: { view: View }) {
  return (
    <>
      <Listing view={view} />
      <CoPlayers view={view} />
    </>
  )
}
