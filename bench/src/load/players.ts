import { constants, setPriority } from 'node:os'
import { type Contender, clientOf } from '../contender.ts'
import { Crowd } from '../crowd.ts'

export interface PlayersOrder {
  tables: number
  warmUp: number
}

/** So far. CPU is in microseconds. */
export interface PlayersReport {
  moves: number
  cpu: number
}

/** The bulk of a load, in a process whose moves are counted and not timed. It answers each order once that many tables play. */
export async function playInBulk(contender: Contender, url: string): Promise<never> {
  // Real players have their own machines, and take no processor from the server.
  setPriority(constants.priority.PRIORITY_LOW)
  const crowd = new Crowd(await clientOf(contender), Array(4).fill(url))
  async function obey({ tables, warmUp }: PlayersOrder): Promise<void> {
    if (tables > crowd.tables.length) await crowd.growTo(tables, warmUp)
    const { user, system } = process.cpuUsage()
    process.send?.({ moves: crowd.latencies.length, cpu: user + system } satisfies PlayersReport)
  }
  process.on('message', (order: PlayersOrder) => void obey(order))
  return new Promise(() => {})
}
