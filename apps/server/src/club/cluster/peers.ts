import { createHmac, type KeyObject } from 'node:crypto'
import type { Inspection } from '@seatkeeper/host'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { Board, GameTypes, Order, Player } from '@seatkeeper/table'
import type { Database } from '../../platform/database/storage.ts'
import type { Log } from '../../platform/process/log.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Presence } from '../people/presence.ts'
import type { LocalTables } from '../tables/local-tables.ts'
import type { TableSummary } from '../tables/summary.ts'

export interface PeerDependencies {
  node: string
  db: Database
  key: KeyObject
  settings: Settings
  log: Log
}

/** What only a table's owner, or one node, can do. Inputs and answers cross the network as JSON, between releases too. */
interface Signatures {
  sit: { input: { table: string; player: Player; requestId: string }; answer: { table: string } | Refusal }
  confirmSeat: { input: { table: string; account: string }; answer: boolean }
  submit: { input: { table: string; order: Order }; answer: Board<GameTypes> | Refusal | null }
  inspect: { input: { table: string; since?: number }; answer: Inspection<GameTypes> | undefined }
  list: { input: { tables?: string[] }; answer: TableSummary[] }
  listWatchable: { input: { game: string; count: number }; answer: TableSummary[] }
  online: { input: object; answer: ReturnType<Presence['list']> }
  /** The database has given it tables. */
  adopt: { input: object; answer: unknown }
}

export type CallName = keyof Signatures
export type InputOf<Name extends CallName> = Signatures[Name]['input']
export type AnswerOf<Name extends CallName> = Signatures[Name]['answer']
export type Calls = { [Name in CallName]: (input: InputOf<Name>) => Promise<AnswerOf<Name>> }

export function callsOn(localTables: LocalTables, presence: Presence): Calls {
  /** The caller may have learnt that a table is here before this node has. */
  async function at<Answer>(table: string, call: () => Answer | Promise<Answer>): Promise<Answer> {
    if (localTables.isIdle(table)) await localTables.directory.ownerOf(table)
    return call()
  }
  return {
    sit: ({ table, player, requestId }) => at(table, () => localTables.sit(table, player, requestId)),
    confirmSeat: ({ table, account }) => at(table, () => localTables.confirmSeat(table, account)),
    submit: ({ table, order }) => at(table, () => localTables.submit(table, order)),
    inspect: ({ table, since }) => at(table, () => localTables.host.inspect(table, since)),
    list: async ({ tables }) => localTables.list(tables),
    listWatchable: async ({ game, count }) => localTables.listWatchable(game, count),
    online: async () => presence.list(),
    adopt: () => localTables.adoption.sweep(),
  }
}

export const peerPrefix = '/internal/'

/** Calls a node by name, whether it is this one or another. No move comes this way. */
export class Peers {
  /** Proves that a caller knows `SECRET`. */
  readonly token: string

  constructor(
    private readonly deps: PeerDependencies,
    readonly own: Calls,
  ) {
    this.token = createHmac('sha256', deps.key).update('calls between nodes').digest('base64url')
  }

  async call<Name extends CallName>(node: string, name: Name, input: InputOf<Name>): Promise<AnswerOf<Name> | Refusal> {
    const { db, settings, log } = this.deps
    if (node === this.deps.node) return this.own[name](input)

    const url = (await db.node.findUnique({ where: { id: node } }))?.url
    if (!url) return refuse('unavailable')
    try {
      const response = await fetch(new URL(peerPrefix + name, url), {
        method: 'POST',
        headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
        body: JSON.stringify(input),
        signal: AbortSignal.timeout(settings.cluster.callTimeout),
      })
      if (!response.ok) throw new Error(`It answered ${response.status}`)
      return ((await response.json()) as { answer: AnswerOf<Name> }).answer
    } catch (error) {
      log.warn({ peer: node, call: name, reason: String(error) }, 'another node did not answer')
      return refuse('unavailable')
    }
  }
}
