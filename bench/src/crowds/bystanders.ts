import type { Duration } from '@seatkeeper/protocol'
import { openTable } from '../seatkeeper-client.ts'
import { Table } from '../table.ts'

const tables = 10
const moveEvery = 125

/** Plays in a process of its own, which no crowd's clients hold up. Each message is answered with the latencies since the last. */
export async function standBy(url: string): Promise<never> {
  const latencies: Duration[] = []
  for (let opened = 0; opened < tables; opened++) {
    const table = await Table.open(openTable, Array(4).fill(url))
    table.onMove = (latency) => {
      // The moves that a stall kept from being made count too, each with what was left of the stall.
      for (let left = latency; left > 0; left -= moveEvery) latencies.push(left)
    }
    setInterval(() => table.move(), moveEvery + opened / tables)
  }
  process.on('message', () => process.send?.(latencies.splice(0)))
  return new Promise(() => {})
}
