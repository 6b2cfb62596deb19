import { type Refusal, refuse, type TableChoices } from '@seatkeeper/protocol'
import type { GameTypes, SeatIndex } from '../game.ts'
import type { Player } from '../input.ts'
import type { Deal, Knock } from '../model.ts'
import { hostSeat, isAlone, isPlayer, isPrivate, players, seatOf } from '../seating.ts'
import { resume } from './clocks.ts'
import type { Draft } from './draft.ts'

export function seat<G extends GameTypes>(draft: Draft<G>, index: SeatIndex, player: Player): undefined {
  draft.emit({ type: 'seated', seat: index, account: player.account, name: player.name })
  if (player.holder) draft.note({ type: 'held', seat: index, holder: player.holder })
}

export function sit<G extends GameTypes>(draft: Draft<G>, player: Player): Refusal | undefined {
  const { board, state } = draft
  if (seatOf(board, player.account) !== undefined) return undefined
  if (!isPrivate(board)) return refuse('private_only')
  if (state.exits.some(({ account, exit }) => account === player.account && exit.how === 'kicked')) {
    return refuse('barred')
  }
  if (board.phase.kind !== 'waiting') return sitInMatch(draft, player)
  const empty = board.seats.findIndex(({ kind }) => kind === 'empty')
  return empty < 0 ? refuse('table_full') : seat(draft, empty, player)
}

/** A player takes back their own seat freely. Anyone else knocks, and asks again until the host has answered. */
function sitInMatch<G extends GameTypes>(draft: Draft<G>, player: Player): Refusal | undefined {
  const { seats, knocks } = draft.board
  const own = seats.findIndex(
    (former) => former.kind === 'human' && former.account === player.account && former.presence.kind === 'abandoned',
  )
  if (own >= 0) return seat(draft, own, player)
  if (seats.every(isPlayer)) return refuse('table_full')

  const answer = knocks.find(({ account }) => account === player.account)?.answer
  if (answer === 'pending') return refuse('awaiting_approval')
  if (answer === 'declined') return refuse('declined')
  if (answer && !isPlayer(seats[answer.seat])) {
    // The rules of a private table begin, with every clock at its start.
    if (draft.board.clock.pause?.by === 'alone') resume(draft, 'server')
    if (isAlone(draft.board)) draft.emit({ type: 'timed', on: true })
    return seat(draft, answer.seat, player)
  }
  draft.emit({ type: 'knocked', knock: { account: player.account, name: player.name, answer: 'pending' } })
  return undefined
}

export function answerKnock<G extends GameTypes>(
  draft: Draft<G>,
  account: string,
  answer: Knock['answer'],
): Refusal | undefined {
  const { knocks, seats } = draft.board
  const knock = knocks.find((candidate) => candidate.account === account)
  if (!knock) return refuse('not_found')
  if (typeof answer === 'object' && (!seats[answer.seat] || isPlayer(seats[answer.seat]))) return refuse('table_full')
  draft.emit({ type: 'knocked', knock: { ...knock, answer } })
  return undefined
}

export function configure<G extends GameTypes>(draft: Draft<G>, choices: TableChoices): Refusal | undefined {
  const { board, game } = draft
  if (board.phase.kind !== 'waiting') return refuse('wrong_phase')
  const options = game.schemas.options.safeParse(choices.options ?? board.options)
  if (!options.success) return refuse('malformed', 'options')
  draft.emit({
    type: 'configured',
    options: options.data,
    botLevel: choices.botLevel ?? board.botLevel,
    decision: choices.decision ?? board.rules.limits.decision,
  })
  return undefined
}

export function startWhenReady<G extends GameTypes>(draft: Draft<G>): Refusal | undefined {
  const { board } = draft
  if (board.phase.kind !== 'waiting') return refuse('wrong_phase')
  if (board.clock.pause) return refuse('paused')
  const host = hostSeat(board)
  if (players(board).some(({ seat, human }) => seat !== host && !human.ready)) return refuse('players_not_ready')
  start(draft)
  return undefined
}

export function start<G extends GameTypes>(draft: Draft<G>): void {
  draft.emit({ type: 'started', options: draft.board.options })
  deal(draft)
}

export function startWith<G extends GameTypes>(draft: Draft<G>, { before, event }: Deal<G>): void {
  const { board, step } = draft
  draft.emit({ type: 'started', options: board.options })
  draft.emit({ type: 'taken_back', seat: hostSeat(board) ?? 0, what: 'hand', from: step.seq, position: before })
  draft.emit({ type: 'dealt', game: event })
}

export function deal<G extends GameTypes>(draft: Draft<G>): void {
  const { game, state, context, board } = draft
  draft.emit({ type: 'dealt', game: game.deal(state.game, context.random, board.seats.length) })
}
