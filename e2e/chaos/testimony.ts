import { type Command, hashView, type WireStep } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { HeadlessPlayer } from '@seatkeeper/testkit'

/** What one player was told at one table. */
export interface Testimony {
  table: string
  seat: number
  /** Every step that arrived, those that the client had no use for included. */
  steps: { seq: number; hash: string; isMove: boolean }[]
  confirmed: Pick<Command, 'client' | 'number'>[]
  /** How often the client found that its view was wrong. It mends that, but it should never have to. */
  repairs: number
  /** The last view that it had. */
  view: object
}

export const hashStep = ({ seq, at, events }: WireStep) => hashView({ seq, at, events })

const isMove = (event: unknown) => /^(moved|stood_in)$/.test((event as { type: string }).type)

/** Writes down what reaches a player, as it comes off the wire. */
export function takeTestimony(player: HeadlessPlayer<GameTypes>, onMoveConfirmed: () => void): Testimony[] {
  const testimonies: Testimony[] = []
  let inFlight: Command | undefined

  /** A step names no table. It is of the one that the server last granted, which the client may not have taken up yet. */
  const { place: seated } = player.snapshot
  let granted = seated.kind === 'seat' ? seated.table : undefined

  function about(table: string): Testimony {
    const known = testimonies.find((testimony) => testimony.table === table)
    if (known) return known
    const testimony = { table, seat: 0, steps: [], confirmed: [], repairs: 0, view: {} }
    testimonies.push(testimony)
    return testimony
  }

  function hear(steps: WireStep[]): void {
    if (granted === undefined) throw new Error('A step came before any seat')
    about(granted).steps.push(
      ...steps.map((step) => ({ seq: step.seq, hash: hashStep(step), isMove: step.events.some(isMove) })),
    )
  }

  const confirm = (number: number | undefined) => {
    if (!inFlight || inFlight.number !== number) return
    about(inFlight.table).confirmed.push({ client: inFlight.client, number })
    if (inFlight.action.type === 'move') onMoveConfirmed()
    inFlight = undefined
  }

  player.tap.up = (message) => {
    if (message.type === 'command') inFlight = message.command
    return message
  }
  player.tap.down = (message) => {
    const place = message.type === 'restored' ? message.place : undefined
    if (place?.kind === 'seat') granted = place.table
    const catchUp = message.type === 'synced' ? message.catchUp : place?.kind === 'seat' ? place.catchUp : undefined
    if (catchUp?.by === 'replay') hear(catchUp.steps)
    if (message.type === 'step') {
      hear([message])
      confirm(message.confirms)
    }
    if (message.type === 'answer' && !message.refusal && inFlight?.action.type === 'move') confirm(message.number)
    return message
  }
  player.client.subscribe(() => {
    const { place } = player.snapshot
    if (!('view' in place)) return
    const { table, view } = place
    Object.assign(about(table), { seat: view.you ?? 0, view })
  })
  player.client.on((event) => {
    const isRepair = event.type === 'trace' && event.trace.kind === 'sync' && event.trace.because === 'hash'
    if (isRepair && granted !== undefined) about(granted).repairs++
  })
  return testimonies
}
