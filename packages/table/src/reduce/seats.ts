import { timeSpentAway } from '../away.ts'
import type { GameTypes } from '../game.ts'
import type { Human, Rules, Seat, TableTime } from '../model.ts'
import { isPlayer } from '../seating.ts'
import type { SeatEvent, TableEvent } from '../step.ts'

export type AnyEvent = TableEvent<GameTypes> | SeatEvent<GameTypes>

interface Circumstances {
  seq: number
  time: TableTime
  rules: Rules
}

/** Who sits where, whether they are there, and how much time away they have spent. */
export function reduceSeats(seats: Seat[], event: AnyEvent, now: Circumstances): Seat[] {
  switch (event.type) {
    case 'seated':
      return seats.with(event.seat, newcomer(event, now))
    case 'unseated':
      return seats.with(event.seat, { kind: 'empty' })
    case 'started':
      return seats.map((seat) => (isPlayer(seat) ? { ...restartAbsence(seat, now.time), spent: 0 } : { kind: 'bot' }))
    default:
      return seats.map((seat, index) =>
        isPlayer(seat) && (!('seat' in event) || event.seat === index) ? reducePlayer(seat, event, now) : seat,
      )
  }
}

function newcomer({ account, name }: { account: string; name: string }, { seq, time }: Circumstances): Human {
  return {
    kind: 'human',
    account,
    name,
    seatedAt: seq,
    ready: false,
    presence: { kind: 'disconnected', since: time, reason: 'no_show' },
    background: false,
    autoplaySince: null,
    spent: 0,
    grace: null,
  }
}

function reducePlayer(human: Human, event: AnyEvent, { seq, time, rules }: Circumstances): Human {
  switch (event.type) {
    case 'renamed':
      return { ...human, name: event.name }
    case 'ready':
      return { ...human, ready: event.ready }
    // Players agreed to the old settings, or to the hand that has now been dealt.
    case 'configured':
    case 'dealt':
    case 'taken_back':
      return { ...human, ready: false }
    case 'background':
      return { ...human, background: event.on }
    case 'dropped':
      return { ...human, presence: { kind: 'disconnected', since: event.since, reason: event.reason } }
    case 'connected':
      // Autoplay runs on from where it began. Were it restarted, a flapping line would keep the stand-in thinking.
      return { ...human, spent: timeSpentAway(human, human.autoplaySince ?? time), presence: { kind: 'here' } }
    case 'autoplay':
      return event.on ? { ...human, autoplaySince: time } : { ...restartAbsence(human, time), autoplaySince: null }
    case 'moved':
      return human.grace ? { ...human, grace: null } : human
    case 'timed':
      return { ...restartAbsence(human, time), spent: 0 }
    case 'graced': {
      const settled = restartAbsence(human, time)
      const spent = Math.min(settled.spent, rules.limits.total - rules.limits.disconnection)
      return { ...settled, spent, grace: { standInFrom: time + rules.faults.standInWait } }
    }
    case 'abandoned':
      return { ...gone(human, time), presence: { kind: 'abandoned', seq, cause: event.cause } }
    case 'kicked':
      return { ...gone(human, time), presence: { kind: 'kicked', seq } }
    default:
      return human
  }
}

/** Books the time away so far, and lets whatever is still running count from `time`. */
function restartAbsence(human: Human, time: TableTime): Human {
  const { presence } = human
  return {
    ...human,
    spent: timeSpentAway(human, time),
    autoplaySince: human.autoplaySince === null ? null : time,
    presence: presence.kind === 'disconnected' ? { ...presence, since: Math.max(presence.since, time) } : presence,
  }
}

function gone(human: Human, time: TableTime): Human {
  return { ...human, spent: timeSpentAway(human, time), autoplaySince: null, background: false, grace: null }
}
