import type { Game, GameTypes } from '@seatkeeper/table'
import type { OwnDecision } from '../coach/judge.ts'
import type { Frame } from '../replay/frames.ts'

/** The moves that the account made itself and did not take back. Each is cut down to what its seat could see. */
export function decisionsOf(game: Game<GameTypes>, frames: Frame[], account: string): OwnDecision[] {
  let decisions: (OwnDecision & { step: number })[] = []
  for (const [index, { state, happenings }] of frames.entries()) {
    const before = frames[index - 1]?.state
    for (const event of happenings) {
      if (event.type === 'taken_back') decisions = decisions.filter(({ step }) => step < event.from)
      if (event.type !== 'moved' || !before) continue
      const mover = before.board.seats[event.seat]
      if (mover?.kind !== 'human' || mover.account !== account) continue
      decisions.push({
        step: state.board.seq,
        seq: before.board.seq,
        view: game.viewFor(before.game, event.seat),
        event: game.eventFor(event.game, event.seat, event.seat),
      })
    }
  }
  return decisions
}
