import type { ClientEvent } from '@seatkeeper/client'
import type { Entry, Identity } from '@seatkeeper/host'
import type { ClientMessage, Place, ServerMessage } from '@seatkeeper/protocol'
import type { GameTypes, TableEvent, TableView } from '@seatkeeper/table'
import type { Stage } from './stage.ts'
import type { Screen, Witness } from './witness.ts'

const words = (value: unknown) => JSON.stringify(value).replace(/"type":|"/g, '')

const placeInWords = (place: Place) =>
  place.kind === 'seat' ? `seat, by ${place.catchUp.by} to ${place.catchUp.seq}` : words({ ...place, view: undefined })

function messageInWords(message: ServerMessage): string {
  switch (message.type) {
    case 'restored':
    case 'released':
      return `${message.type}: ${placeInWords(message.place)}`
    case 'synced':
      return `synced by ${message.catchUp.by} to ${message.catchUp.seq}`
    case 'step':
      return `step ${message.seq}${message.confirms ? `, confirms ${message.confirms}` : ''}`
    case 'beat':
      return `beat${message.table ? ` at ${message.table.seq}` : ''}`
    default:
      return words(message)
  }
}

const syncPaths = {
  gap: 'gap found by a step',
  behind: 'gap found by a beat',
  hash: 'wrong view found by its hash',
} as const

/** Writes the trace, and counts the recovery paths that show from outside. */
export class Narrator<G extends GameTypes> implements Witness<G> {
  constructor(private readonly stage: Stage<G>) {}

  stored({ table, step }: Entry<G>): void {
    this.stage.log?.(
      `table ${table}`,
      `stores step ${step.seq}: ${[...step.events, ...step.notes].map(words).join(' ')}`,
    )
    for (const event of step.events) this.countEvent(event, step.seq)
  }

  sent({ page, connection }: Identity, message: ServerMessage): void {
    const { log, coverage } = this.stage
    log?.(page, `<- #${connection} ${messageInWords(message)}`)
    if (message.type === 'redirect') coverage.count('redirect to the owner')
    if (message.type === 'bye' && message.code === 'superseded') coverage.count('old socket superseded')
    if (message.type === 'bye' && message.code === 'heartbeat_timeout') coverage.count('silence noticed by the server')
    if (message.type === 'answer' && !message.refusal) coverage.count('repeat confirmed again')
    if (message.type === 'answer' && message.refusal?.refused === 'stale_decision')
      coverage.count('stale command refused')
    if (message.type === 'restored' && message.place.kind === 'elsewhere') coverage.count('seat held elsewhere')
    if (message.type === 'restored' && message.place.kind === 'result') coverage.count('result shown on return')
    if (message.type === 'restored' && message.place.kind === 'onlooker') coverage.count('onlooker admitted')
    if ('place' in message && message.place.kind === 'turned_away')
      coverage.count(message.type === 'restored' ? 'onlooker turned away' : 'onlooker shut out')
  }

  heard({ page, connection }: Identity, message: ClientMessage): void {
    const { log, coverage } = this.stage
    log?.(
      page,
      `-> #${connection} ${message.type === 'beat' ? `beat${message.hidden ? ', hidden' : ''}` : words(message)}`,
    )
    if (message.type === 'command' && message.command.client !== page) coverage.count('outbox outlived its page')
  }

  shown({ page }: Screen, event: ClientEvent<TableView<G>>): void {
    if (event.type !== 'trace') return
    const { log, coverage } = this.stage
    const { trace } = event
    if (trace.kind === 'sync') coverage.count(syncPaths[trace.because])
    if (trace.kind === 'catch_up' && trace.by === 'view') coverage.count('catch-up by whole view')
    if (trace.kind === 'catch_up' && trace.steps > 0) coverage.count('catch-up by replay')
    if (trace.kind === 'drop') log?.(page, `gives up its socket: ${trace.reason}`)
    if (trace.kind !== 'state') return
    log?.(page, `is ${trace.to}`)
    if (trace.to === 'suspect') coverage.count('suspect connection')
    if (trace.to === 'failed') coverage.count('retries exhausted')
  }

  private countEvent(event: TableEvent<G>, seq: number): void {
    const { coverage } = this.stage
    if (event.type === 'fault') coverage.count(`fault: ${event.cause}`)
    if (event.type === 'graced') coverage.count(`grace: ${event.why}`)
    if (event.type === 'stood_in') coverage.count('stand-in moved')
    if (event.type === 'expired') coverage.count('decision expired')
    if (event.type === 'paused' && event.by === 'background') coverage.count('background pause')
    if (event.type === 'paused' && event.by === 'outage') coverage.count('outage pause')
    if (event.type === 'paused' && event.by === 'alone') coverage.count('match waited alone')
    if (event.type === 'unseated') coverage.count('waiting seat freed')
    if (event.type === 'seated' && seq > 1) coverage.count('seat taken back')
    if (event.type === 'ended') coverage.count(`ending: ${event.ending.kind}`)
    if (event.type !== 'abandoned') return
    coverage.count(`abandon: ${event.cause}`)
    coverage.count(`abandon: ${event.kind}`)
  }
}
