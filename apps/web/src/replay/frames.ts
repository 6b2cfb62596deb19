import { type Hearts, hearts } from '@seatkeeper/hearts'
import { apply, playerAt, type Step, type TableEvent, type TableState } from '@seatkeeper/table'

const shownTypes = [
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
export type Happening = Extract<TableEvent<Hearts>, { type: (typeof shownTypes)[number] }>

export interface Frame {
  /** After the happenings. */
  state: TableState<Hearts>
  happenings: Happening[]
}

const isShown = (event: TableEvent<Hearts>): event is Happening => shownTypes.some((type) => type === event.type)

function isNews(event: Happening, before: TableState<Hearts> | null): boolean {
  if (!before?.game) return event.type !== 'seated'
  // A page's beacon drops its seat a second time, to correct the reason.
  return event.type !== 'dropped' || playerAt(before.board, event.seat)?.presence.kind !== 'disconnected'
}

/** A frame for each step from the first deal on in which something can be seen. It is the server's own fold. */
export function framesOf(steps: Omit<Step<Hearts>, 'notes'>[]): Frame[] {
  let state: TableState<Hearts> | null = null
  return steps.flatMap((step) => {
    const before = state
    state = apply(hearts, before, { ...step, notes: [] })
    const happenings = step.events.filter(isShown).filter((event) => isNews(event, before))
    return state.game && happenings.length > 0 ? { state, happenings } : []
  })
}

export function isAboutAbsence(happening: Happening): boolean {
  if (happening.type === 'autoplay') return happening.on
  return ['stood_in', 'dropped', 'abandoned', 'kicked', 'fault'].includes(happening.type)
}
