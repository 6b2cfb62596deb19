import { join } from 'node:path'
import type { HeartsMove, HeartsView } from '@seatkeeper/hearts/rules'
import { repositoryRoot } from '@seatkeeper/testkit'

export const peers = ['relay', 'colyseus', 'colyseus-tuned', 'boardgame'] as const
export const ours = ['postgres', 'embedded'] as const
export type Engine = (typeof ours)[number]
export const contenders = [...peers, ...ours]
export type Contender = (typeof contenders)[number]

export const titles: Record<Contender, string> = {
  relay: 'Socket.IO',
  colyseus: 'Colyseus',
  'colyseus-tuned': 'Colyseus, tuned',
  boardgame: 'boardgame.io',
  postgres: 'Seatkeeper, PostgreSQL',
  embedded: 'Seatkeeper, embedded',
}

export const isOurs = (contender: Contender) => ours.some((name) => name === contender)

/** A tuned peer is the same program, told so by `CONTENDER`. */
export const programOf = (peer: Contender, side: 'server' | 'client') => `${peer.replace('-tuned', '')}-${side}.js`

/** One player's client, of any contender. */
export interface Seat {
  /** What the server has confirmed. */
  view(): HeartsView | undefined
  isPlayable(): boolean
  stepsSeen(): number
  send(move: HeartsMove): void
  /** Puts the last move's message on the wire once more. */
  sendAgain(): void
  onChange(listener: () => void): void
}

/** Seats four new players, each through their own address, at a table of their own. */
export type OpenTable = (urls: string[]) => Promise<Seat[]>

export async function clientOf(contender: Contender): Promise<OpenTable> {
  if (isOurs(contender)) return (await import('./seatkeeper-client.ts')).openTable
  const client: { openTable: OpenTable } = await import(
    join(repositoryRoot, 'bench/peers/dist', programOf(contender, 'client'))
  )
  return client.openTable
}
