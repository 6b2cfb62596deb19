import { type AbandonCause, type BotLevel, type Duration, type Instant, paceFactors } from '@seatkeeper/protocol'
import { nextLimit, standInFrom } from './away.ts'
import type { GameTypes, SeatIndex } from './game.ts'
import type { Context } from './input.ts'
import type { Board, TableTime } from './model.ts'
import { isAlone, isPlayer, isUntimed, players } from './seating.ts'
import { instantOf } from './table-clock.ts'

type AnyBoard = Board<GameTypes>

export type Deadline = { at: Instant } & (
  | { due: 'resume' | 'close' | 'deal' }
  | { due: 'free_seat' | 'expire'; seat: SeatIndex }
  | { due: 'abandon'; seat: SeatIndex; cause: AbandonCause }
)

/** The one thing that a table's timer waits for. Of several at one instant, a verdict comes first. */
export function nextDeadline(board: AnyBoard, latencies: Context['latencies']): Deadline | undefined {
  let next: Deadline | undefined
  for (const deadline of deadlines(board, latencies)) if (deadline.at < (next?.at ?? Infinity)) next = deadline
  return next
}

function deadlines(board: AnyBoard, latencies: Context['latencies']): Deadline[] {
  const { phase, rules, clock } = board
  if (phase.kind === 'ended') return []
  if (clock.pause?.by === 'alone') return [{ due: 'close', at: clock.pause.since + rules.table.aloneKept }]
  if (clock.pause) return [{ due: 'resume', at: clock.pause.since + rules.table.pause }]

  const at = (time: TableTime) => instantOf(clock, time, board.at)
  const seated = players(board)
  const found: Deadline[] = []
  if (phase.kind === 'waiting') {
    for (const { seat, human } of seated) {
      if (human.presence.kind !== 'disconnected') continue
      found.push({ due: 'free_seat', seat, at: at(human.presence.since + rules.table.waitingSeat) })
    }
    return [...found, { due: 'close', at: at(phase.since + rules.table.waitingRoom) }]
  }

  for (const { seat, human } of seated) {
    const { time, cause } = nextLimit(human, rules)
    found.push({ due: 'abandon', seat, cause, at: at(time) })
  }
  for (const { seat } of seated) {
    const decision = board.decisions[seat]
    if (!decision || decision.expired || isUntimed(board)) continue
    const allowance = Math.min(latencies[seat] ?? 0, rules.presence.latencyAllowance)
    found.push({ due: 'expire', seat, at: at(decision.since + rules.limits.decision + allowance) })
  }
  if (phase.kind === 'between') found.push({ due: 'deal', at: at(nextDeal(board, phase.since)) })
  return found
}

/** Someone who is not ready holds up the deal until the stand-in has their seat, so a reload misses nothing. */
function nextDeal(board: AnyBoard, since: TableTime): TableTime {
  const latest = since + board.rules.table.nextHand
  const humans = players(board).map(({ human }) => human)
  if (!humans.some((human) => human.ready)) return latest
  const waits = humans.map((human) => (human.ready ? since : standInFrom(human, board.rules)))
  return Math.min(latest, Math.max(since, ...waits))
}

export interface BotTurn {
  seat: SeatIndex
  decision: number
  level: BotLevel
  /** When it has pretended to think for long enough. */
  at: Instant
}

/** Time away is limited, so a slow pace holds only while its player is playing. */
function thinkingTime(board: AnyBoard): Duration {
  const { pace, rules } = board
  if (!pace || !isAlone(board)) return rules.standIn.think
  const isPlaying = players(board).some(({ human }) => human.presence.kind === 'here' && human.autoplaySince === null)
  return Math.round(rules.standIn.think * Math.min(paceFactors[pace], isPlaying ? Infinity : 1))
}

/** The decisions that a bot or the stand-in will take if nothing else happens, the earliest first. */
export function botTurns(board: AnyBoard): BotTurn[] {
  const { rules, clock } = board
  if (clock.pause) return []
  const turns = board.decisions.flatMap((decision, seat) => {
    if (!decision) return []
    const occupant = board.seats[seat]
    const from = isPlayer(occupant) ? standInFrom(occupant, rules, decision) : decision.since
    if (from === Infinity || (isPlayer(occupant) && occupant.autoplaySince === null && isUntimed(board))) return []
    const at = instantOf(clock, Math.max(from, decision.since) + thinkingTime(board), board.at)
    return [
      { seat, decision: decision.seq, level: occupant?.kind === 'bot' ? board.botLevel : rules.standIn.level, at },
    ]
  })
  return turns.sort((a, b) => a.at - b.at)
}
