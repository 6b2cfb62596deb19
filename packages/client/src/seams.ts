import type {
  Cancel,
  ClientMessage,
  Clock,
  Closing,
  Handshake,
  ServerMessage,
  Transport,
  ViewRules,
} from '@seatkeeper/protocol'

// All that the client touches outside itself is in this file, so a test can replace every part of it.

export interface DialTarget {
  handshake: Handshake
  /** The node that last held the table. Without it, any node. */
  node: string | undefined
  /** An earlier attempt is still pending. */
  crowded: boolean
}

/** None is called before the dial returns, and none after either end has closed the socket. */
export interface SocketEvents {
  opened(): void
  /** Already validated. A refused handshake arrives as `bye`, with no `opened` before it. */
  received(message: ServerMessage): void
  /** The socket closed, or never opened. */
  closed(): void
}

export interface Socket {
  send(message: ClientMessage): void
  /** What carries it just now. */
  transport?(): Transport | undefined
  close(): void
}

export type Dial = (target: DialTarget, events: SocketEvents) => Socket

/** A browser's `localStorage` is one. It may throw: the client then goes on without it. */
export interface KeyValueStorage {
  getItem(key: string): string | null
  setItem(key: string, value: string): void
  removeItem(key: string): void
}

/** `visible` also stands for a return from the page cache, and `unloading` for `pagehide`. */
export type PageSignal = 'hidden' | 'visible' | 'online' | 'offline' | 'network_change' | 'unloading'

export interface Page {
  /** New with each page load. A client numbers its connections and commands under it, so no two may share one. */
  id: string
  isHidden(): boolean
  listen(listener: (signal: PageSignal) => void): Cancel
  /** Posts to `/api/closing` in a way that outlives the page. */
  beacon(closing: Closing): void
}

export interface ClientOptions<View> {
  /** What is stored is kept apart by account. */
  account: string
  /** A table's id. The client is then an onlooker there: it holds no seat, stores nothing, and cannot act. */
  watch?: string
  dial: Dial
  /** A steady one, such as `steadyClock`. */
  clock: Clock
  storage: KeyValueStorage
  page: Page
  rules: ViewRules<View>
  /** From 0 up to 1, like `Math.random`. Used for jitter only. */
  random: () => number
}
