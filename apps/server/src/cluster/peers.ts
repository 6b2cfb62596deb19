import { createHmac } from 'node:crypto'
import type { Hearts } from '@seatkeeper/hearts'
import type { Inspection } from '@seatkeeper/host'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { Board, Order, Player } from '@seatkeeper/table'
import type { Context } from '../context.ts'
import type { Owner } from '../tables/owner.ts'
import type { TableSummary } from '../tables/summary.ts'

/** What only a table's owner can do. Inputs and answers cross the network as JSON, between releases too. */
interface Signatures {
  sit: { input: { table: string; player: Player; requestId: string }; answer: { table: string } | Refusal }
  confirmSeat: { input: { table: string; account: string }; answer: boolean }
  submit: { input: { table: string; order: Order }; answer: Board<Hearts> | Refusal }
  inspect: { input: { table: string; since?: number }; answer: Inspection<Hearts> | undefined }
  list: { input: { tables?: string[] }; answer: TableSummary[] }
  /** The database has given it tables. */
  adopt: { input: object; answer: unknown }
}

export type CallName = keyof Signatures
export type InputOf<Name extends CallName> = Signatures[Name]['input']
export type AnswerOf<Name extends CallName> = Signatures[Name]['answer']
export type Calls = { [Name in CallName]: (input: InputOf<Name>) => Promise<AnswerOf<Name>> }

export function callsOn(owner: Owner): Calls {
  /** The caller may have learnt that a table is here before this node has. */
  async function at<Answer>(table: string, call: () => Answer | Promise<Answer>): Promise<Answer> {
    if (owner.isIdle(table)) await owner.directory.ownerOf(table)
    return call()
  }
  return {
    sit: ({ table, player, requestId }) => at(table, () => owner.sit(table, player, requestId)),
    confirmSeat: ({ table, account }) => at(table, () => owner.confirmSeat(table, account)),
    submit: ({ table, order }) => at(table, () => owner.host.submit(table, order)),
    inspect: ({ table, since }) => at(table, () => owner.host.inspect(table, since)),
    list: async ({ tables }) => owner.list(tables),
    adopt: () => owner.adoption.sweep(),
  }
}

export const peerPrefix = '/internal/'

/** Calls a node by name, whether it is this one or another. No move comes this way. */
export class Peers {
  /** Proves that a caller knows `SECRET`. */
  readonly token: string

  constructor(
    private readonly context: Context,
    readonly own: Calls,
  ) {
    this.token = createHmac('sha256', context.storage.key).update('calls between nodes').digest('base64url')
  }

  async call<Name extends CallName>(node: string, name: Name, input: InputOf<Name>): Promise<AnswerOf<Name> | Refusal> {
    const { storage, settings, log } = this.context
    if (node === this.context.node) return this.own[name](input)

    const url = (await storage.db.node.findUnique({ where: { id: node } }))?.url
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
