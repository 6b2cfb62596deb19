import { command, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { KeyValueStorage } from './seams.ts'

const kept = z.object({ table: id.optional(), outbox: z.array(command) })
export type Kept = z.infer<typeof kept>

/** What outlives a reload: the last table, whose result may be waiting, and the unconfirmed commands. */
export class Saved {
  private readonly key: string
  private known: string | undefined

  constructor(
    private readonly storage: KeyValueStorage,
    account: string,
  ) {
    this.key = `seatkeeper:${account}`
  }

  read(): Kept {
    let found: Kept = { outbox: [] }
    try {
      found = kept.parse(JSON.parse(this.storage.getItem(this.key) ?? ''))
    } catch {
      // Absent, damaged or forbidden: the server still knows the seat.
    }
    this.known = JSON.stringify(found)
    return found
  }

  /** Tabs share the storage, so one that has nothing new to say leaves it alone. */
  write({ table, outbox }: Kept): void {
    const text = JSON.stringify({ table, outbox })
    if (text === this.known) return
    this.known = text
    try {
      if (table === undefined && outbox.length === 0) this.storage.removeItem(this.key)
      else this.storage.setItem(this.key, text)
    } catch {
      // Full or forbidden: only a reload would lose anything.
    }
  }
}
