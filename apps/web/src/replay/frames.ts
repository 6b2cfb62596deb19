import type { Game, GameTypes } from '@seatkeeper/table'
import { apply, playerAt, type Step, type TableEvent, type TableState } from '@seatkeeper/table'

const shownTypes = [
  'taken_back',
  'dealt',
  'moved',
  'stood_in',
  'dropped',
  'connected',
  'seated',
  'autoplay',
  'abandoned',
  'kicked',
  'paused',
  'resumed',
  'fault',
  'ended',
] as const
export type Happening = Extract<TableEvent<GameTypes>, { type: (typeof shownTypes)[number] }>

export interface Frame {
  /** After the happenings. */
  state: TableState<GameTypes>
  happenings: Happening[]
}

const isShown = (event: TableEvent<GameTypes>): event is Happening => shownTypes.some((type) => type === event.type)

function isNews(event: Happening, before: TableState<GameTypes> | null): boolean {
  if (!before || before.game === null) return event.type !== 'seated'
  // A page's beacon drops its seat a second time, to correct the reason.
  return event.type !== 'dropped' || playerAt(before.board, event.seat)?.presence.kind !== 'disconnected'
}

/** A frame for each step from the first deal on in which something can be seen. It is the server's own fold. */
export function framesOf(game: Game<GameTypes>, steps: Omit<Step<GameTypes>, 'notes'>[]): Frame[] {
  let state: TableState<GameTypes> | null = null
  return steps.flatMap((step) => {
    const before = state
    state = apply(game, before, { ...step, notes: [] })
    const happenings = step.events.filter(isShown).filter((event) => isNews(event, before))
    return state.game !== null && happenings.length > 0 ? { state, happenings } : []
  })
}

export function isAboutAbsence(happening: Happening): boolean {
  if (happening.type === 'autoplay') return happening.on
  return ['stood_in', 'dropped', 'abandoned', 'kicked', 'fault'].includes(happening.type)
}
