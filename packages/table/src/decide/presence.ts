import { type DropReason, type HeldBy, type Instant, type Refusal, refuse } from '@seatkeeper/protocol'
import type { GameTypes, SeatIndex } from '../game.ts'
import type { Input } from '../input.ts'
import type { Board, TableState } from '../model.ts'
import { hasWaited, playerAt, seatOf } from '../seating.ts'
import { pastTableTime, tableTime } from '../table-clock.ts'
import type { Draft } from './draft.ts'

type Connect = Extract<Input<GameTypes>, { type: 'connect' }>

/** Who keeps a page from the seat that it claims, if anyone does. */
function seatHeldBy(state: TableState<GameTypes>, connect: Connect, now: Instant): HeldBy | undefined {
  const { seat, holder, claim } = connect
  const record = state.records[seat]
  if (!record?.holder) return undefined
  if (record.holder.login !== holder.login) {
    const waits = hasWaited(state.board) && playerAt(state.board, seat)?.presence.kind === 'disconnected'
    if (state.board.mode === 'tournament') return 'other_login_in_tournament'
    return claim === 'confirm' || (claim !== 'retry' && waits) ? undefined : 'other_login'
  }
  if (record.holder.page === holder.page) return undefined
  // A page repeats `load` until it hears an answer, so from a page that was already replaced it is only a retry.
  const isRetry = claim === 'retry' || (claim === 'load' && record.formerPages.includes(holder.page))
  return isRetry && !hasGone(state.board, connect, now) ? 'other_page' : undefined
}

/** A page that crashed says nothing, so it has gone too once the stand-in is due to take over. */
function hasGone(board: Board<GameTypes>, { seat, hidden }: Connect, now: Instant): boolean {
  const presence = playerAt(board, seat)?.presence
  if (presence?.kind !== 'disconnected') return false
  if (presence.reason === 'page_closed') return true
  // The background allowance is for a player who is not looking, and this one is looking at the other page.
  if (presence.reason === 'app_background' && !hidden) return true
  // A paused table's own clock would never get there.
  const goneFor = Math.max(tableTime(board.clock, now) - presence.since, board.clock.pause ? now - board.at : -Infinity)
  return goneFor >= board.rules.standIn.after
}

export function connect<G extends GameTypes>(draft: Draft<G>, input: Connect): Refusal | undefined {
  const { seat, holder, hidden, report } = input
  const human = playerAt(draft.board, seat)
  if (!human) return refuse('not_seated')
  const heldBy = seatHeldBy(draft.state, input, draft.step.at)
  if (heldBy) return refuse('conflict', heldBy)

  const current = draft.state.records[seat]?.holder
  if (current?.page !== holder.page || current.login !== holder.login) draft.note({ type: 'held', seat, holder })
  if (human.presence.kind === 'disconnected') {
    draft.emit({ type: 'connected', seat })
    if (report) draft.note({ type: 'report', seat, report })
  }
  setBackground(draft, seat, hidden)
  if (!hidden) setAutoplay(draft, seat, false)
  return undefined
}

export function changeVisibility<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, hidden: boolean): void {
  const human = playerAt(draft.board, seat)
  // A page's last beat can arrive after its `closing`.
  if (human?.presence.kind !== 'here') return
  if (human.background && !hidden) setAutoplay(draft, seat, false)
  setBackground(draft, seat, hidden)
}

export function setAutoplay<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, on: boolean): void {
  const human = playerAt(draft.board, seat)
  if (human && (human.autoplaySince !== null) !== on) draft.emit({ type: 'autoplay', seat, on })
}

function setBackground<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, on: boolean): void {
  const human = playerAt(draft.board, seat)
  if (human && human.background !== on) draft.emit({ type: 'background', seat, on })
}

export function drop<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, reason: DropReason, lastHeard: Instant) {
  const { board } = draft
  const human = playerAt(board, seat)
  if (human?.presence.kind !== 'here') return
  const heard = pastTableTime(board.clock, Math.min(lastHeard, draft.step.at))
  if (human.background) {
    const since = heard + board.rules.presence.backgroundAllowance
    draft.emit({ type: 'dropped', seat, since, reason: reason === 'server_close' ? reason : 'app_background' })
  } else {
    draft.emit({ type: 'dropped', seat, since: reason === 'heartbeat_timeout' ? heard : draft.time, reason })
  }
  const latency = draft.context.latencies[seat]
  const line = draft.context.lines?.[seat]
  if (typeof latency === 'number') draft.note({ type: 'latency', seat, latency, ...(line && { line }) })
}

/** The page is being unloaded, so the background allowance that it asked for a moment ago does not apply. */
export function closePage<G extends GameTypes>(draft: Draft<G>, account: string, page: string): void {
  const seat = seatOf(draft.board, account)
  if (seat === undefined || draft.state.records[seat]?.holder?.page !== page) return
  setBackground(draft, seat, false)
  drop(draft, seat, 'page_closed', draft.step.at)
  const presence = playerAt(draft.board, seat)?.presence
  if (presence?.kind === 'disconnected' && presence.reason !== 'page_closed') {
    draft.emit({ type: 'dropped', seat, since: Math.min(presence.since, draft.time), reason: 'page_closed' })
  }
}
