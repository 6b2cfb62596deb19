import { gameOf, type NamedGame } from '@seatkeeper/table'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { ClientContext, useClient, useSnapshot } from '../connection/hooks.ts'
import { MatchContext } from '../match/match-context.ts'
import { t } from '../table/text.ts'
import { useLocale } from '../text/language.ts'
import { openSession, SessionContext, type SessionState } from './open-session.ts'

export interface ProviderProps {
  games: NamedGame[]
  /** The path before `/seatkeeper`, if the plugin has a prefix or a proxy adds one. */
  prefix?: string
  /** Drawn until the server has said who the player is, and when rendering on a server. */
  fallback?: ReactNode
  /** Drawn if the server's `identify` knows nobody. */
  signedOut?: ReactNode
  children: ReactNode
}

function OwnTable({ games, children }: Pick<ProviderProps, 'games' | 'children'>) {
  const { act, serverNow } = useClient()
  const { place } = useSnapshot()
  const view = place.kind === 'seat' ? place.predicted : place.kind === 'result' ? place.view : undefined
  const game = view && gameOf(games, view.board)
  const play = (move: unknown) => act({ type: 'move', move })
  return <MatchContext value={view && game && { view, game, play, now: serverNow }}>{children}</MatchContext>
}

/** Connects to `serve()`, and stays connected. Every other component and hook goes inside it. */
export function SeatkeeperProvider({ games, prefix = '', fallback, signedOut, children }: ProviderProps) {
  const [session, setSession] = useState<SessionState>('opening')
  // A list that is written in place is new at every render, and is no reason to reconnect.
  const open = useEffectEvent(() => openSession(games, prefix, setSession))
  useEffect(() => open(), [prefix])
  useLocale()

  if (session === 'signed_out') return signedOut ?? <p role="alert">{t('signedOut')}</p>
  if (typeof session === 'string')
    return fallback ?? (session === 'unreachable' && <p role="alert">{t('unreachable')}</p>)
  return (
    <SessionContext value={session}>
      <ClientContext value={session.client}>
        <OwnTable games={games}>{children}</OwnTable>
      </ClientContext>
    </SessionContext>
  )
}
