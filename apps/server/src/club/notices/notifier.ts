import type { ClubNotice } from '@seatkeeper/api'
import type { Connection } from '@seatkeeper/host'
import type { CloseCode } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'

export type PlayerConnection = Connection<GameTypes>

interface Who {
  account: string
  /** Only this login's connections. */
  login?: string
}

/** Plain JSON, so that other nodes can be told too. */
export type Delivery = { to: string | null; notice: ClubNotice } | { close: Who; code: CloseCode }

/** Carries news to the other nodes, when there are any. */
export interface Relay {
  send(delivery: Delivery): void
  /** Whether news for this account should come to this node. */
  listenFor(account: string, isHere: boolean): void
}

/** The one way to reach a player outside a table's steps. News can be lost, so none is the only record of anything. */
export class Notifier {
  relay: Relay | undefined
  private readonly connections = new Map<string, PlayerConnection[]>()

  notify(account: string, notice: ClubNotice): void {
    this.publish({ to: account, notice })
  }

  notifyAll(notice: ClubNotice): void {
    this.publish({ to: null, notice })
  }

  disconnect(who: Who, code: CloseCode): void {
    this.publish({ close: who, code })
  }

  /** How many accounts are connected to this node. */
  get online(): number {
    return this.connections.size
  }

  accounts(): Iterable<string> {
    return this.connections.keys()
  }

  /** An account's connections to this node, the oldest first. */
  connectionsOf(account: string): readonly PlayerConnection[] {
    return this.connections.get(account) ?? []
  }

  all(): PlayerConnection[] {
    return [...this.connections.values()].flat()
  }

  add(connection: PlayerConnection): void {
    const { account } = connection.identity
    if (!this.connections.has(account)) this.relay?.listenFor(account, true)
    this.connections.set(account, [...this.connectionsOf(account), connection])
  }

  remove(connection: PlayerConnection): void {
    const { account } = connection.identity
    const rest = this.connectionsOf(account).filter((other) => other !== connection)
    if (rest.length > 0) this.connections.set(account, rest)
    else if (this.connections.delete(account)) this.relay?.listenFor(account, false)
  }

  /** Acts on news for those who are connected here. */
  deliver(delivery: Delivery): void {
    if ('notice' in delivery) {
      const { to, notice } = delivery
      for (const connection of to === null ? this.all() : this.connectionsOf(to)) {
        if (connection.identity.watch === undefined) connection.send({ type: 'notice', notice })
      }
    } else {
      for (const connection of this.matching(delivery.close)) connection.close(delivery.code)
    }
  }

  private publish(delivery: Delivery): void {
    this.deliver(delivery)
    this.relay?.send(delivery)
  }

  private matching({ account, login }: Who): PlayerConnection[] {
    return this.connectionsOf(account).filter(({ identity }) => login === undefined || identity.login === login)
  }
}
