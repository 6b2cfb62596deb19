import { isRefusal, type MessageOf, type Refusal, type Request, type TableRequest } from '@seatkeeper/protocol'
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react'
import { useClient, useSnapshot } from '../connection/hooks.ts'
import { useSession } from './open-session.ts'

/** The code is in the fragment, which a browser sends to no server: not to a log, and not as a referrer. */
const invitation = /^#join=([\w-]+)$/

const askAgainAfter = 2_000

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

function forgetInvitation(): void {
  history.replaceState(history.state, '', location.pathname + location.search)
  dispatchEvent(new HashChangeEvent('hashchange'))
}

export interface Lobby {
  /** The player's name, if the server gives it. Otherwise they may choose one. */
  ownName: string | undefined
  /** The page was opened by an invite link, which has been neither used nor declined. */
  isInvited: boolean
  /** For others to join the player's own table. */
  inviteLink: string | undefined
  /** A request is on its way. */
  isBusy: boolean
  /** Why the last one was refused. One that is `awaiting_approval` is asked again by itself. */
  refusal: Refusal | undefined
  create: (choices?: Omit<MessageOf<TableRequest, 'create_table'>, 'type'>) => void
  /** Takes up the invitation. */
  join: (name?: string) => void
  decline: () => void
  /** After an abandon, while the place's `exit` says `mayReturn`. */
  takeSeatBack: () => void
}

/** The ways to a seat, for a lobby of your own. */
export function useLobby(): Lobby {
  const { user } = useSession()
  const client = useClient()
  const { place } = useSnapshot()
  const code = useSyncExternalStore(onHashChange, () => invitation.exec(location.hash)?.[1])
  const [last, setLast] = useState<{ request: Request; refusal?: Refusal }>()
  const ownCode = place.kind === 'seat' ? place.view.board.code : null

  function send(request: Request): void {
    setLast({ request })
    void client.request(request).then((reply) => {
      const next = isRefusal(reply) ? { request, refusal: reply } : undefined
      setLast((current) => (current?.request === request ? next : current))
    })
  }
  const sendAgain = useEffectEvent((request: Request) => {
    void client.request(request).then((reply) => {
      setLast((current) => current && (isRefusal(reply) ? { request, refusal: reply } : undefined))
    })
  })
  useEffect(() => {
    if (last?.refusal?.refused !== 'awaiting_approval') return
    const timer = setTimeout(() => sendAgain(last.request), askAgainAfter)
    return () => clearTimeout(timer)
  }, [last])
  useEffect(() => {
    if (code === ownCode) forgetInvitation()
  }, [code, ownCode])

  return {
    ownName: user.name,
    isInvited: code !== undefined && code !== ownCode,
    inviteLink: ownCode === null ? undefined : new URL(`#join=${ownCode}`, location.href).href,
    isBusy: last !== undefined && (last.refusal === undefined || last.refusal.refused === 'awaiting_approval'),
    refusal: last?.refusal,
    create: (choices) => send({ type: 'create_table', ...choices }),
    join: (name) => send({ type: 'join_table', code, name }),
    decline() {
      setLast(undefined)
      forgetInvitation()
    },
    takeSeatBack: () => send({ type: 'take_seat_back', table: place.kind === 'out' ? place.table : undefined }),
  }
}
