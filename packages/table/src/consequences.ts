import type { Effect } from './effect.ts'
import type { Game, GameTypes } from './game.ts'
import type { Board, TableState } from './model.ts'
import { inMatch, players } from './seating.ts'
import type { Step, TableEvent } from './step.ts'

/** What a step causes outside its table. */
export function effectsOf<G extends GameTypes>(
  game: Game<G>,
  before: TableState<G> | null,
  step: Step<G>,
  after: TableState<G>,
): Effect[] {
  const stillSeated = liveAccounts(after.board)
  const freed = (before ? liveAccounts(before.board) : []).filter((account) => !stillSeated.includes(account))
  // A player who took their seat back may abandon it again, but a match holds one abandon against them.
  const isRepeat = (effect: Effect) =>
    effect.type === 'abandon' &&
    before?.exits.some(({ account, exit }) => account === effect.account && exit.how === 'abandoned')
  return [
    ...endedAbsences(after),
    ...step.events.flatMap((event) => effectsOfEvent(game, event, step, after)).filter((effect) => !isRepeat(effect)),
    ...freed.map((account) => ({ type: 'seat_freed', account }) as const),
  ]
}

/** A checkpoint only shortens recovery, except the last, from which a returning player is shown the result. */
export function deservesCheckpoint<G extends GameTypes>(step: Step<G>, after: TableState<G>): boolean {
  if (step.events.some(({ type }) => type === 'dealt' || type === 'paused' || type === 'ended')) return true
  const dropped = step.events.filter(({ type }) => type === 'dropped').length
  if (dropped === 0 || !inMatch(after.board)) return false
  // Only the first to drop, or an outage would store each table's state once for every seat.
  return players(after.board).filter(({ human }) => human.presence.kind === 'disconnected').length <= dropped
}

function liveAccounts(board: Board<GameTypes>): string[] {
  return board.phase.kind === 'ended' ? [] : players(board).map(({ human }) => human.account)
}

function endedAbsences({ board, records }: TableState<GameTypes>): Effect[] {
  return records.flatMap(({ absence }, seat) => {
    const human = board.seats[seat]
    if (absence?.end?.seq !== board.seq || human?.kind !== 'human') return []
    const { seq: beganSeq, end, ...facts } = absence
    // Every seat starts out disconnected. Arriving promptly is no absence.
    const prompt = board.at - absence.since <= board.rules.presence.shownAfter
    if (absence.reason === 'no_show' && end.how === 'returned' && prompt) return []
    // The server's clock may have been set back meanwhile.
    const since = Math.min(absence.since, board.at)
    const about = { account: human.account, seat, mode: board.mode }
    return [{ type: 'absence', ...about, ...facts, beganSeq, since, until: board.at, ending: end.how }]
  })
}

function effectsOfEvent<G extends GameTypes>(
  game: Game<G>,
  event: TableEvent<G>,
  step: Step<G>,
  after: TableState<G>,
): Effect[] {
  const { board } = after
  const { mode, rules, challenge } = board
  switch (event.type) {
    case 'started':
      return [
        { type: 'started' },
        ...players(board).map(({ seat, human }) => ({ type: 'dealt_in', seat, account: human.account }) as const),
      ]
    case 'seated': {
      const joinedLate = inMatch(board) && !step.setup
      return joinedLate ? [{ type: 'dealt_in', seat: event.seat, account: event.account }] : []
    }
    case 'taken_back':
      return board.takeBacks === 1 ? [{ type: 'practice' }] : []
    case 'abandoned':
    case 'kicked': {
      const human = board.seats[event.seat]
      if (human?.kind !== 'human') return []
      const about = { account: human.account, seat: event.seat }
      if (event.type === 'kicked') return [{ type: 'kicked', ...about }]
      const { cause, kind } = event
      const kept = { limits: rules.limits, penalties: rules.penalties, rating: rules.rating }
      return [{ type: 'abandon', ...about, mode, cause, kind, scores: game.scores(after.game), rules: kept }]
    }
    case 'ended': {
      const reason = step.notes.find((note) => note.type === 'voided')?.reason ?? null
      const humans = board.seats.flatMap((human, seat) => {
        if (human.kind !== 'human') return []
        const { kind } = human.presence
        return [
          {
            account: human.account,
            seat,
            status: kind === 'abandoned' || kind === 'kicked' ? kind : 'stayed',
          } as const,
        ]
      })
      const kept = { rules: { rating: rules.rating }, ...(game.hasPartners && { hasPartners: true }) }
      return [
        {
          type: 'ended',
          mode,
          ending: event.ending,
          reason,
          ...kept,
          ...(challenge && { challenge }),
          players: humans,
        },
      ]
    }
    default:
      return []
  }
}
