import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import type { Contender, Seat } from './contender.ts'
import { Crowd } from './crowd.ts'
import { MeasuredServer } from './measured-server.ts'
import { openTable } from './seatkeeper-client.ts'
import { timeUntil } from './table.ts'

export interface MassReturnOptions {
  contender: Contender
  tables: number
  rounds: number
}

/** A time is null if it did not happen within a minute. */
export interface MassReturnResult {
  cuts: (Duration | null)[]
  kills: (Duration | null)[]
  abandons: number
}

const playsBeforeCut = 5_000

/** Gives the moves a second that the crowd kept up. */
async function playOn(crowd: Crowd): Promise<number> {
  const start = performance.now()
  crowd.latencies = []
  await delay(playsBeforeCut)
  return Math.round(crowd.latencies.length / ((performance.now() - start) / 1_000))
}

/** From the cut until every player has lost their connection, and is seated again. */
async function cutEveryone(server: MeasuredServer, crowd: Crowd, seats: Seat[]) {
  const uncut = new Set(seats)
  for (const seat of seats) seat.onChange(() => seat.isPlayable() || uncut.delete(seat))
  const seated = timeUntil(() => uncut.size === 0 && crowd.isSeated(), 60_000, 20)
  await server.resetEveryConnection()
  const took = await seated
  const playsOn = (await timeUntil(crowd.allMoveAgain(), 60_000, 50)) !== null
  return playsOn ? took : null
}

/** From the new process's start until every table has moved. */
async function killServer(server: MeasuredServer, crowd: Crowd, seats: Seat[]) {
  await server.kill()
  await timeUntil(() => !seats.some((seat) => seat.isPlayable()), 20_000, 20)
  const playing = timeUntil(crowd.allMoveAgain(), 60_000, 50)
  await server.start()
  return playing
}

/** Every player of a full server comes back at once. */
export async function measureMassReturn(
  { contender, tables, rounds }: MassReturnOptions,
  say: (text: string) => void,
): Promise<MassReturnResult> {
  const server = await MeasuredServer.launch(contender)
  try {
    say(`seating ${tables} tables`)
    const crowd = new Crowd(openTable, Array(4).fill(server.url))
    await crowd.growTo(tables)

    const seats = crowd.tables.flatMap((table) => table.seats)
    const cuts: MassReturnResult['cuts'] = []
    const kills: MassReturnResult['kills'] = []
    while (cuts.length < rounds) {
      const pace = await playOn(crowd)
      say(`cut and kill at ${pace} moves a second, round ${cuts.length + 1} of ${rounds}`)
      cuts.push(await cutEveryone(server, crowd, seats))
      kills.push(await killServer(server, crowd, seats))
    }
    return { cuts, kills, abandons: await server.abandons() }
  } finally {
    await server.close()
  }
}
