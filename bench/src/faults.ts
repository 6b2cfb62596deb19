import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import { FaultProxy } from '@seatkeeper/testkit'
import { type Contender, clientOf, type Seat } from './contender.ts'
import { MeasuredServer } from './measured-server.ts'
import { movesSeen, Table, timeUntil } from './table.ts'

/** A null is something that had not happened when the wait for it ended. */
export interface FaultResult {
  afterReset: (Duration | null)[]
  moveInFlight: 'played' | 'lost'
  repeatedMove: 'once' | 'twice'
  silenceNoticed: (Duration | null)[]
  afterBlackHole: (Duration | null)[]
  afterKill: 'goes on' | 'lost'
}

const samples = 20
const blackHoleLasts = 30_000
/** Colyseus does not reconnect a room that is younger than five seconds. */
const ripensFor = 5_500
/** How long an effect is given to show, before it is reported as absent. */
const patience = 4_000

interface Victim {
  table: Table
  seat: Seat
  network: FaultProxy
}

async function reset({ seat, network }: Victim): Promise<Duration | null> {
  const { accepted } = network
  network.reset()
  return timeUntil(() => network.accepted > accepted && seat.isPlayable(), 10_000, 1)
}

async function moveInFlight({ table, network }: Victim): Promise<FaultResult['moveInFlight']> {
  const { moves } = table
  network.blackHole('up')
  table.move()
  await delay(100)
  network.heal()
  return (await timeUntil(() => table.moves > moves, patience)) === null ? 'lost' : 'played'
}

async function repeatedMove({ table, seat }: Victim): Promise<FaultResult['repeatedMove']> {
  const steps = seat.stepsSeen()
  table.move()
  seat.sendAgain()
  return (await timeUntil(() => seat.stepsSeen() > steps + 1, patience)) === null ? 'once' : 'twice'
}

/** When it ends, the old connections stay dead without a word, as they do behind a router that has forgotten them. */
async function blackHole({ seat, network }: Victim, index: number) {
  // Spread over a heartbeat's interval, so that every phase of it is met.
  await delay((index * 5_000) / samples)
  network.blackHole()
  const noticed = timeUntil(() => !seat.isPlayable(), 2 * blackHoleLasts, 20)
  await delay(blackHoleLasts)
  const { accepted } = network
  network.letNewThrough()
  const back = await timeUntil(() => network.accepted > accepted && seat.isPlayable(), blackHoleLasts, 10)
  return { noticed: await noticed, back }
}

async function kill(server: MeasuredServer, { table }: Victim): Promise<FaultResult['afterKill']> {
  const seen = Math.min(...table.seats.map(movesSeen))
  await server.kill()
  await timeUntil(() => !table.seats.some((seat) => seat.isPlayable()), patience)
  await server.start()
  await timeUntil(() => table.seats.every((seat) => seat.isPlayable()), 3 * patience)
  await delay(500)
  const { moves } = table
  const goesOn = table.move() && (await timeUntil(() => table.moves > moves, patience)) !== null
  return goesOn && table.seats.every((seat) => movesSeen(seat) >= seen) ? 'goes on' : 'lost'
}

export async function measureFaults(contender: Contender): Promise<FaultResult> {
  const server = await MeasuredServer.launch(contender)
  const openTable = await clientOf(contender)

  /** The first seat is behind a proxy, and it is that seat's move. */
  async function victim(): Promise<Victim> {
    const network = await FaultProxy.start(server.port)
    const table = await Table.open(openTable, [network.url, server.url, server.url, server.url])
    const [seat] = table.seats
    if (!seat) throw new Error('A table has no seat')
    do {
      await table.playQuickly(1)
      await timeUntil(() => table.mover !== undefined, patience)
    } while (table.mover !== seat)
    await delay(ripensFor)
    return { table, seat, network }
  }
  const victims = () => Promise.all(Array.from({ length: samples }, victim))

  try {
    const [toReset, toSilence, inFlight, repeating] = await Promise.all([victims(), victims(), victim(), victim()])
    const afterReset: FaultResult['afterReset'] = []
    for (const each of toReset) afterReset.push(await reset(each))
    const moves = { moveInFlight: await moveInFlight(inFlight), repeatedMove: await repeatedMove(repeating) }
    const holes = await Promise.all(toSilence.map(blackHole))
    return {
      afterReset,
      ...moves,
      silenceNoticed: holes.map(({ noticed }) => noticed),
      afterBlackHole: holes.map(({ back }) => back),
      afterKill: await kill(server, await victim()),
    }
  } finally {
    await server.close()
  }
}
