import type { Game, GameTypes, SeatIndex } from '../game.ts'
import type { Absence, Board, SeatRecord, TableState } from '../model.ts'
import type { Note, TableEvent } from '../step.ts'
import { followPresence } from './absence.ts'
import { reduceRecap } from './recap.ts'

// Everything has a limit. A forgotten client's move is still refused, because its decision is stale.
const mostPagesRemembered = 16
const mostExitsRemembered = 64

export function emptyRecord<G extends GameTypes>(): SeatRecord<G> {
  return { holder: null, formerPages: [], commands: [], absence: null, recap: [] }
}

/** `board` already includes the event. */
export function reduceRecord<G extends GameTypes>(
  game: Game<G>,
  record: SeatRecord<G>,
  seat: SeatIndex,
  event: TableEvent<G>,
  board: Board<G>,
): SeatRecord<G> {
  const own = 'seat' in event && event.seat === seat
  // Command numbers outlast an occupant, or a repeated "leave" would unseat someone who has sat down again.
  const before = own && event.type === 'seated' ? { ...record, holder: null, formerPages: [], absence: null } : record
  let absence = followPresence(before.absence, board, seat)
  if (own && event.type === 'stood_in' && absence?.end === null) {
    absence = { ...absence, standInMoves: [...absence.standInMoves, game.nameMove(event.move)] }
  }
  const recap = reduceRecap(before.recap, seat, event, board.seq)
  return absence === before.absence && recap === before.recap ? before : { ...before, absence, recap }
}

export function applyNote<G extends GameTypes>(state: TableState<G>, note: Note): TableState<G> {
  if (note.type === 'voided') return state
  if (note.type === 'exit') {
    const others = state.exits.filter(({ account }) => account !== note.account)
    return { ...state, exits: [...others, { account: note.account, exit: note.exit }].slice(-mostExitsRemembered) }
  }
  const records = state.records.map((record, seat) =>
    seat === note.seat ? noted(record, note, state.board.seq) : record,
  )
  return { ...state, records }
}

function noted<G extends GameTypes>(
  record: SeatRecord<G>,
  note: Extract<Note, { seat: SeatIndex }>,
  seq: number,
): SeatRecord<G> {
  const amend = (facts: Partial<Absence>) => {
    const { absence } = record
    return absence && (absence.end?.seq ?? seq) === seq ? { ...record, absence: { ...absence, ...facts } } : record
  }
  switch (note.type) {
    case 'held': {
      const former = [...record.formerPages, ...(record.holder ? [record.holder.page] : [])]
      return { ...record, holder: note.holder, formerPages: former.slice(-mostPagesRemembered) }
    }
    case 'command': {
      const others = record.commands.filter(({ client }) => client !== note.client)
      const commands = [...others, { client: note.client, number: note.number }].slice(-mostPagesRemembered)
      return { ...record, commands }
    }
    case 'latency':
      return amend({ latency: note.latency })
    case 'report':
      return amend({ report: note.report })
  }
}
