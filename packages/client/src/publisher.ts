import type { ClientEvent } from './events.ts'

/** Holds news back until the client is between two inputs, so a listener may call into it at any time. */
export class Publisher<View> {
  readonly subscribers = new Set<() => void>()
  readonly listeners = new Set<(event: ClientEvent<View>) => void>()
  readonly events: ClientEvent<View>[] = []
  changed = false
  private publishing = false

  publish(): void {
    if (this.publishing) return
    this.publishing = true
    try {
      while (this.changed || this.events.length > 0) this.tellNext()
    } finally {
      this.publishing = false
    }
  }

  private tellNext(): void {
    const event = this.changed ? undefined : this.events.shift()
    this.changed = false
    if (event) for (const listener of this.listeners) listener(event)
    else for (const subscriber of this.subscribers) subscriber()
  }
}
