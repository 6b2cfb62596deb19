import { type TableClient, useClient } from '@seatkeeper/react'
import type { MatchView } from '@seatkeeper/react/games'
import { apply, type GuidedHand, type NamedGame, type SeatIndex, stepFor, viewFor } from '@seatkeeper/table'
import { useEffect, useMemo, useState } from 'react'
import { useMe } from '../session/me.ts'
import { LEARNER, lessonsDue, type Progress, stepOf, tableAfter } from './guided-table.ts'

type Listener = Parameters<TableClient['on']>[0]

export interface GuidedTable {
  view: MatchView
  /** It tells of this table's steps, for the commentary. It is never connected, so no move is made ahead of a lesson. */
  client: TableClient
  /** The lesson to show now. */
  lesson?: string
  /** Undefined where the learner's own move ends the lesson. */
  goOn?: () => void
  /** Gives the code of an illegal move. */
  play: (move: unknown) => string | undefined
  /** Undefined while no other seat owes a move, or while it waits for a lesson to be read. */
  moveOpponent?: () => void
}

/** Its progress is kept with the page's entry in the browser's history: a reload finds it, and a new visit does not. */
export function useGuidedHand(game: NamedGame, hand: GuidedHand): GuidedTable {
  const { id: account, name } = useMe()
  const [progress, setProgress] = useState<Progress>(() => history.state?.guidedHand ?? { moves: [], told: [] })
  useEffect(() => history.replaceState({ guidedHand: progress }, ''), [progress])
  const { moves, told } = progress
  const table = useMemo(() => tableAfter(game, hand, { account, name }, moves), [game, hand, account, name, moves])
  const view = useMemo(() => viewFor(game, table, LEARNER), [game, table])

  const pageClient = useClient()
  const [listeners] = useState(() => new Set<Listener>())
  const client = useMemo(() => {
    function on(listener: Listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    }
    const snapshot = { ...pageClient.snapshot(), state: 'idle' as const }
    return { ...pageClient, on, snapshot: () => snapshot }
  }, [pageClient, listeners])

  const [lesson, nextLesson] = lessonsDue(hand, view.game, told)
  const toldNow = lesson ? [...told, lesson] : told
  const owing = table.board.decisions.findIndex(Boolean)

  function move(seat: SeatIndex, chosen: unknown): string | undefined {
    const step = stepOf(game, table, { seat, move: chosen })
    if ('illegal' in step) return step.illegal
    setProgress({ moves: [...moves, { seat, move: chosen }], told: toldNow })
    const after = viewFor(game, apply(game, table, step), LEARNER)
    for (const listener of listeners)
      listener({ type: 'step', step: stepFor(game, step, LEARNER), before: view, after, live: true })
    return undefined
  }

  return {
    view,
    client,
    lesson,
    goOn: lesson && (nextLesson || owing !== LEARNER) ? () => setProgress({ moves, told: toldNow }) : undefined,
    play: (chosen) => move(LEARNER, chosen),
    moveOpponent: owing > LEARNER && !lesson ? () => move(owing, hand.opponent(table.game, owing)) : undefined,
  }
}
