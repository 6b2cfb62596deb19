import type { SeatState, Timeline, TimelineMark, TimelineSpan } from '@seatkeeper/api/discipline'
import type { Instant } from '@seatkeeper/protocol'
import type { NamedGame } from '@seatkeeper/table'
import {
  apply,
  type Game,
  type GameTypes,
  type Human,
  instantOf,
  type Step,
  type TableEvent,
  type TableState,
  tableTime,
  timeSpentAway,
} from '@seatkeeper/table'

/** Every seat's connection from the start of the match to the last of `steps`, which begin with the table's first. */
export function timelineOf<G extends GameTypes>(game: NamedGame<G>, steps: readonly Step<G>[]): Timeline | null {
  const spans: TimelineSpan[][] = Array.from({ length: game.seats }, () => [])
  const marks: TimelineMark[] = []
  let state: TableState<G> | null = null
  let from: Instant | undefined

  for (const step of steps) {
    const before: TableState<G> | null = state
    const after: TableState<G> = apply(game, before, step)
    state = after
    if (after.game === null) continue
    from ??= step.at
    // The server's clock was set back. What came before is moved with it, so that it stays before.
    const jump = Math.min(0, step.at - (before?.board.at ?? 0))
    if (jump < 0) {
      from += jump
      for (const mark of marks) mark.at += jump
      for (const span of spans.flat()) Object.assign(span, { from: span.from + jump, until: span.until + jump })
    }
    marks.push(...step.events.flatMap((event) => marksOf(game, event, step, before, after)))
    for (const [seat, seatSpans] of spans.entries()) extend(seatSpans, seat, step, after)
  }
  if (!state || from === undefined) return null

  const { board } = state
  const { decision, disconnection, total } = board.rules.limits
  const scores = game.scores(state.game)
  const time = tableTime(board.clock, board.at)
  const seats = board.seats.map((seat, index) => ({
    account: seat.kind === 'human' ? seat.account : null,
    score: scores[index] ?? 0,
    timeAway: seat.kind === 'human' ? timeSpentAway(seat, time) : 0,
    spans: spans[index] ?? [],
  }))
  const { id, lowestWins } = game
  return { game: id, lowestWins, from, until: board.at, limits: { decision, disconnection, total }, seats, marks }
}

function stateOf({ presence, autoplaySince, background }: Human): SeatState {
  if (presence.kind === 'abandoned' || presence.kind === 'kicked') return 'gone'
  if (presence.kind === 'disconnected') return 'disconnected'
  if (autoplaySince !== null) return 'autoplay'
  return background ? 'background' : 'connected'
}

/** Carries a seat's spans up to a step. */
function extend<G extends GameTypes>(spans: TimelineSpan[], seat: number, step: Step<G>, { board }: TableState<G>) {
  const human = board.seats[seat]
  if (human?.kind !== 'human') return
  const dropped = human.presence.kind === 'disconnected' ? human.presence : undefined
  const state = stateOf(human)
  const last = spans.at(-1)
  if (last) last.until = step.at
  if (last?.state === state && last.reason === dropped?.reason) return

  const span: TimelineSpan = { state, from: step.at, until: step.at }
  if (dropped) {
    span.reason = dropped.reason
    // A silent drop is noticed late, and counts from the last thing heard.
    if (last && last.state !== 'disconnected') {
      span.from = Math.max(last.from, Math.min(step.at, instantOf(board.clock, dropped.since, step.at)))
      last.until = span.from
    }
  }
  for (const note of step.notes) {
    if (note.type === 'latency' && note.seat === seat) Object.assign(span, { latency: note.latency, line: note.line })
  }
  spans.push(span)
}

function marksOf<G extends GameTypes>(
  game: Game<G>,
  event: TableEvent<G>,
  { at, notes }: Step<G>,
  before: TableState<G> | null,
  after: TableState<G>,
): TimelineMark[] {
  switch (event.type) {
    case 'connected': {
      const { seat } = event
      const was = before?.board.seats[seat]
      if (was?.kind === 'human' && was.presence.kind === 'disconnected' && was.presence.reason === 'no_show') return []
      const report = notes.find((note) => note.type === 'report')?.report
      return [{ type: 'returned', at, seat, ...(report && { report }) }]
    }
    case 'stood_in':
      return [{ type: 'stood_in', at, seat: event.seat, move: game.nameMove(event.move) }]
    case 'dealt':
      return [{ type: 'dealt', at, scores: game.scores(after.game) }]
    case 'paused':
      return [{ type: 'paused', at }]
    case 'expired':
    case 'abandoned':
    case 'kicked':
    case 'fault':
    case 'graced':
    case 'resumed':
      return [{ ...event, at }]
    default:
      return []
  }
}
