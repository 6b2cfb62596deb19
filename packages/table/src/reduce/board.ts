import type { Instant } from '@seatkeeper/protocol'
import type { GameTypes, Progress, SeatIndex } from '../game.ts'
import type { Board, Moment, Setup } from '../model.ts'
import { players } from '../seating.ts'
import type { SeatEvent, TableEvent } from '../step.ts'
import { pauseClock, restartClock, skipTime, tableTime } from '../table-clock.ts'
import { reduceSeats } from './seats.ts'
import { reduceUndoable } from './undoable.ts'

const mostKnocks = 4

export function emptyBoard<G extends GameTypes>(setup: Setup<G>, seats: number, at: Instant): Board<G> {
  return {
    ...setup,
    seq: 0,
    at,
    phase: { kind: 'waiting', seq: 1, since: at },
    clock: { lost: 0, runningSince: at, pause: null },
    seats: Array.from({ length: seats }, () => ({ kind: 'empty' })),
    decisions: Array.from({ length: seats }, () => null),
    humansDealtIn: 0,
    knocks: [],
  }
}

/** The server and every client run this same function, which is why their boards cannot drift apart. */
export function reduceBoard<G extends GameTypes>(
  board: Board<G>,
  event: TableEvent<G> | SeatEvent<G>,
  moment: Moment,
): Board<G> {
  const time = tableTime(board.clock, moment.at)
  const seats = reduceSeats(board.seats, event, { seq: moment.seq, time, rules: board.rules })
  const undoable = reduceUndoable(board, event, moment.seq)
  return { ...board, seats, ...(undoable && { undoable }), ...moment, ...changes(board, event, moment) }
}

function changes<G extends GameTypes>(
  board: Board<G>,
  event: TableEvent<G> | SeatEvent<G>,
  moment: Moment,
): Partial<Board<G>> {
  const knocksWithout = (account: string) => board.knocks.filter((knock) => knock.account !== account)
  switch (event.type) {
    case 'seated':
      return { knocks: knocksWithout(event.account) }
    case 'knocked':
      return { knocks: [...knocksWithout(event.knock.account), event.knock].slice(-mostKnocks) }
    case 'onlookers_allowed':
      return { allowsOnlookers: event.on }
    case 'configured': {
      const rules = { ...board.rules, limits: { ...board.rules.limits, decision: event.decision } }
      // A `ready` that was meant for the old settings is now stale.
      const phase = board.phase.kind === 'waiting' ? { ...board.phase, seq: moment.seq } : board.phase
      return { options: event.options, botLevel: event.botLevel, rules, phase }
    }
    case 'started':
      return { humansDealtIn: players(board).length, clock: restartClock(board.clock, moment.at) }
    case 'expired': {
      const decision = board.decisions[event.seat] ?? null
      return { decisions: board.decisions.with(event.seat, decision && { ...decision, expired: true }) }
    }
    case 'paused':
      return { clock: pauseClock(board.clock, event.by, moment), ...(event.by === 'alone' && waited(board, true)) }
    case 'moved':
      return board.alone?.hasWaited && board.seats[event.seat]?.kind === 'human' ? { ...waited(board, false) } : {}
    // Every decision is opened anew, so nothing that was meant for an undone position can answer one.
    case 'taken_back':
      return { takeBacks: (board.takeBacks ?? 0) + 1, decisions: board.decisions.map(() => null) }
    case 'timed': {
      const since = tableTime(board.clock, moment.at)
      const decisions = board.decisions.map((decision) => decision && { ...decision, since, expired: false })
      return { alone: { ...board.alone, timed: event.on }, decisions }
    }
    case 'paced':
      return { pace: event.pace }
    case 'resumed':
      return { clock: restartClock(board.clock, moment.at) }
    case 'fault':
      return {
        clock: skipTime(board.clock, board.at, moment.at),
        ...(event.cause === 'outage' && { outageAt: moment.at }),
      }
    case 'ended':
      return {
        phase: { kind: 'ended', ending: event.ending },
        decisions: board.decisions.map(() => null),
        clock: restartClock(board.clock, moment.at),
      }
    default:
      return {}
  }
}

const waited = ({ alone }: Board<GameTypes>, hasWaited: boolean) => alone && { alone: { ...alone, hasWaited } }

/** After a deal or a move: opens a decision for each seat that newly owes one. */
export function followGame<G extends GameTypes>(
  board: Board<G>,
  progress: Progress,
  mover: SeatIndex | null,
): Board<G> {
  const opened = { seq: board.seq, since: tableTime(board.clock, board.at) }
  return {
    ...board,
    phase: progress.stage === 'between' ? { kind: 'between', ...opened } : { kind: 'playing' },
    decisions: board.decisions.map((decision, seat) => {
      if (!progress.owing.includes(seat)) return null
      return decision && seat !== mover ? decision : { ...opened, expired: false }
    }),
  }
}
