import { type Refusal, refuse } from '@seatkeeper/protocol'
import { emptyTable } from '../apply.ts'
import { nextDeadline } from '../deadlines.ts'
import type { Game, GameTypes } from '../game.ts'
import type { Context, Input, Opening } from '../input.ts'
import type { TableState } from '../model.ts'
import { seatOf } from '../seating.ts'
import type { Step } from '../step.ts'
import { closeIfWaited, waitIfDropped } from './alone.ts'
import { fault, pause, pauseForLonePlayer, pauseIfOutageGoesOn, resume, resumeOnReturn } from './clocks.ts'
import { botMove, obey } from './commands.ts'
import { Draft } from './draft.ts'
import { changeVisibility, closePage, connect, drop, setAutoplay } from './presence.ts'
import { endIfDone, kick, reachLimit, unseat } from './verdicts.ts'
import { deal, seat, sit, start, startWith } from './waiting-room.ts'

/** The first step of a table. */
export function open<G extends GameTypes>(game: Game<G>, opening: Opening<G>, context: Context): Step<G> {
  const draft = new Draft(game, emptyTable(game, opening.setup, context.now), context)
  for (const [index, player] of opening.players.entries()) if (player) seat(draft, index, player)
  if (opening.sameDeal) startWith(draft, opening.sameDeal)
  else if (opening.startNow) start(draft)
  endIfDone(draft)
  return { ...draft.step, setup: opening.setup }
}

/**
 * What an input leads to: a step to store, a refusal, or null when it is accepted and changes nothing.
 * The caller first gives `deadline` inputs until none is due, because a limit is judged before any input at its instant.
 */
export function decide<G extends GameTypes>(
  game: Game<G>,
  state: TableState<G>,
  input: Input<G>,
  context: Context,
): Step<G> | Refusal | null {
  if (state.board.phase.kind === 'ended') return refuse('no_such_table')
  const draft = new Draft(game, state, context, input.type === 'fault')
  resumeOnReturn(draft, input)
  const refusal = take(draft, input)
  if (refusal) return refusal
  // Voiding is how a table that throws is stopped, so it must not call the game again.
  if (input.type !== 'void') {
    pauseForLonePlayer(draft, state.board)
    waitIfDropped(draft)
    endIfDone(draft)
  }
  return draft.step.events.length + draft.step.notes.length > 0 ? draft.step : null
}

function take<G extends GameTypes>(draft: Draft<G>, input: Input<G>): Refusal | undefined {
  switch (input.type) {
    case 'command':
      return obey(draft, input.seat, input.command)
    case 'bot_move':
      return botMove(draft, input)
    case 'sit': {
      const refusal = sit(draft, input.player)
      const wouldSit = draft.step.events.some(({ type }) => type === 'seated')
      return input.isSeatedElsewhere && wouldSit ? refuse('already_seated') : refusal
    }
    case 'connect':
      return connect(draft, input)
    case 'pause':
      return pause(draft, 'moderator')
    case 'resume':
      return resume(draft, 'server')
    case 'free_account':
      return seatOf(draft.board, input.account) === undefined ? undefined : closeIfWaited(draft)
    case 'kick':
      return kick(draft, input.account, { how: 'kicked', by: 'moderator', reason: input.reason })
    case 'drop':
      drop(draft, input.seat, input.reason, input.lastHeard)
      pauseIfOutageGoesOn(draft, input.seat)
      break
    case 'visibility':
      changeVisibility(draft, input.seat, input.hidden)
      break
    case 'closing':
      closePage(draft, input.account, input.page)
      break
    case 'rename': {
      const index = seatOf(draft.board, input.account)
      if (index !== undefined) draft.emit({ type: 'renamed', seat: index, name: input.name })
      break
    }
    case 'deadline':
      passDeadline(draft)
      break
    case 'fault':
      fault(draft, input)
      break
    case 'void':
      draft.note({ type: 'voided', reason: input.reason })
      draft.emit({ type: 'ended', ending: { kind: 'void', by: input.by } })
      break
    default:
      input satisfies never
  }
  return undefined
}

/** One deadline a step, the earliest first, so that leavers are placed in the order in which their time ran out. */
function passDeadline<G extends GameTypes>(draft: Draft<G>): void {
  const deadline = nextDeadline(draft.board, draft.context.latencies)
  if (!deadline || deadline.at > draft.step.at) return
  switch (deadline.due) {
    case 'abandon':
      return reachLimit(draft, deadline.seat, deadline.cause)
    case 'expire':
      draft.emit({ type: 'expired', seat: deadline.seat })
      return setAutoplay(draft, deadline.seat, true)
    case 'free_seat':
      return unseat(draft, deadline.seat, true)
    case 'close':
      return draft.emit({ type: 'ended', ending: { kind: 'closed' } })
    case 'deal':
      return deal(draft)
    case 'resume':
      resume(draft, 'server')
  }
}
