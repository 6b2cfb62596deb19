import type { KeyValueStorage, Page, PageSignal } from '@seatkeeper/client'
import type { Cancel, Closing } from '@seatkeeper/protocol'

/** A page whose signals a test gives. */
export class FakePage implements Page {
  readonly listeners = new Set<(signal: PageSignal) => void>()
  private hidden = false

  constructor(
    readonly id: string,
    readonly beacon: (closing: Closing) => void = () => {},
  ) {}

  isHidden(): boolean {
    return this.hidden
  }

  listen(listener: (signal: PageSignal) => void): Cancel {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  signal(signal: PageSignal): void {
    if (signal === 'hidden' || signal === 'visible') this.hidden = signal === 'hidden'
    for (const listener of this.listeners) listener(signal)
  }
}

/** Share one between pages, as tabs share `localStorage`. */
export function memoryStorage(): KeyValueStorage {
  const items = new Map<string, string>()
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  }
}
