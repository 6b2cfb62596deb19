import type { Entry } from '@seatkeeper/host'
import type { CatchUp, ServerMessage } from '@seatkeeper/protocol'
import type { GameTypes, TableEvent } from '@seatkeeper/table'
import type { Health } from '../health.ts'
import type { Stage } from '../stage.ts'
import type { Witness } from '../witness.ts'
import type { Chronicle } from './chronicle.ts'

/** Checks one promise at one table, and is told only of that table's players. */
export interface Check<G extends GameTypes> extends Witness<G> {
  /** An event of a step that has just been stored. The chronicle has not yet taken the event in. */
  happening?(event: TableEvent<G>, entry: Entry<G>): void
  everySecond?(): void
}

export interface Evidence<G extends GameTypes> {
  stage: Stage<G>
  chronicle: Chronicle<G>
  health: Health
}

/** For a commit, a pulse and the steps queued ahead. */
export const slack = 1000

export function catchUpIn(message: ServerMessage): CatchUp | undefined {
  if (message.type === 'synced') return message.catchUp
  return message.type === 'restored' && message.place.kind === 'seat' ? message.place.catchUp : undefined
}
