import { type Action, type Command, type Refusal, refuse } from '@seatkeeper/protocol'
import { decisionFor } from '../client-rules.ts'
import { botTurns } from '../deadlines.ts'
import type { GameTypes, SeatIndex } from '../game.ts'
import type { Input } from '../input.ts'
import { hasWaited, hostSeat, inMatch, isAlone, isChallenge, isPrivate, playerAt } from '../seating.ts'
import { closeIfWaited, setTimed } from './alone.ts'
import { pause, resume } from './clocks.ts'
import type { Draft } from './draft.ts'
import { setAutoplay } from './presence.ts'
import { takeBack } from './take-back.ts'
import { abandon, kick, unseat } from './verdicts.ts'
import { answerKnock, configure, startWhenReady } from './waiting-room.ts'

export function obey<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, command: Command): Refusal | undefined {
  const { client, number, action } = command
  if (command.table !== draft.board.id || !playerAt(draft.board, seat)) return refuse('not_seated')
  const highest = draft.state.records[seat]?.commands.find((taken) => taken.client === client)?.number ?? 0
  // A repeat: it is confirmed again, and changes nothing.
  if (number <= highest) return undefined
  if (command.decision !== decisionFor(draft.board, seat, action)) return refuse('stale_decision')
  draft.note({ type: 'command', seat, client, number })
  return act(draft, seat, action)
}

function act<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, action: Action): Refusal | undefined {
  const playing = inMatch(draft.board)
  switch (action.type) {
    case 'move':
      setAutoplay(draft, seat, false)
      return move(draft, seat, action.move, 'moved')
    case 'ready':
      if (draft.board.phase.kind === 'playing') return refuse('wrong_phase')
      draft.emit({ type: 'ready', seat, ready: action.ready })
      return undefined
    case 'autoplay':
      if (!playing) return refuse('wrong_phase')
      if (isChallenge(draft.board)) return refuse('forbidden')
      setAutoplay(draft, seat, action.on)
      return undefined
    case 'timed':
      return setTimed(draft, action.on)
    case 'take_back':
      return takeBack(draft, seat, action.what)
    case 'pace':
      // A page sends it unasked, so one that crosses a friend's arrival is no error.
      if (isAlone(draft.board)) draft.emit({ type: 'paced', pace: action.pace })
      return undefined
    case 'pause':
      return pause(draft, seat)
    case 'resume':
      return resume(draft, 'player')
    case 'stand_up':
      if (playing) return refuse('wrong_phase')
      unseat(draft, seat, false)
      return undefined
    case 'leave_match':
      if (!playing) return refuse('wrong_phase')
      if (hasWaited(draft.board)) return closeIfWaited(draft)
      abandon(draft, seat, 'left')
      return undefined
    default:
      return actAsHost(draft, seat, action)
  }
}

function actAsHost<G extends GameTypes>(
  draft: Draft<G>,
  seat: SeatIndex,
  action: Extract<Action, { type: 'configure' | 'start' | 'allow_onlookers' | 'remove' | 'admit' | 'decline' }>,
): Refusal | undefined {
  if (!isPrivate(draft.board)) return refuse('private_only')
  if (hostSeat(draft.board) !== seat) return refuse('host_only')
  switch (action.type) {
    case 'configure':
      return configure(draft, action.choices)
    case 'start':
      return startWhenReady(draft)
    case 'allow_onlookers':
      draft.emit({ type: 'onlookers_allowed', on: action.on })
      return undefined
    case 'remove':
      if (playerAt(draft.board, seat)?.account === action.account) return refuse('forbidden')
      return kick(draft, action.account, { how: 'kicked', by: 'host' })
    case 'admit':
      return answerKnock(draft, action.account, { seat: action.seat })
    case 'decline':
      return answerKnock(draft, action.account, 'declined')
  }
}

/** A bot thinks outside the table's queue, so the player may have come back, or moved, in the meantime. */
export function botMove<G extends GameTypes>(
  draft: Draft<G>,
  { seat, decision, move: chosen }: Extract<Input<G>, { type: 'bot_move' }>,
): Refusal | undefined {
  const turn = botTurns(draft.board).find((candidate) => candidate.seat === seat)
  if (turn?.decision !== decision || turn.at > draft.step.at) return refuse('stale_decision')
  return move(draft, seat, chosen, draft.board.seats[seat]?.kind === 'bot' ? 'moved' : 'stood_in')
}

function move<G extends GameTypes>(
  draft: Draft<G>,
  seat: SeatIndex,
  payload: unknown,
  type: 'moved' | 'stood_in',
): Refusal | undefined {
  const { board, game, state } = draft
  const parsed = game.schemas.move.safeParse(payload)
  if (!parsed.success) return refuse('malformed', 'move')
  if (!board.decisions[seat]) return refuse('not_your_turn')
  if (board.clock.pause) return refuse('paused')
  const outcome = game.decide(state.game, seat, parsed.data, draft.context.random)
  if ('illegal' in outcome) return refuse('illegal_move', outcome.illegal)
  draft.emit(
    type === 'moved' ? { type, seat, game: outcome.event } : { type, seat, game: outcome.event, move: parsed.data },
  )
  if (game.progress(draft.state.game).stage === 'redeal') {
    draft.emit({ type: 'dealt', game: game.deal(draft.state.game, draft.context.random), again: true })
  }
  return undefined
}
