import type { Cancel, Command, ServerMessage } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { MemoryNetwork } from '../memory-network.ts'
import type { PlayerFault } from './coverage.ts'
import type { Dice } from './dice.ts'
import type { Person, Tab } from './person.ts'

export interface Victim<G extends GameTypes> {
  person: Person<G>
  tab: Tab<G>
  dice: Dice
  /** This person's commands that have taken effect. */
  obeyed: Command[]
}

/** Returns what ends the fault, true if it is over at once, or false if it cannot happen now. */
type Inflict = <G extends GameTypes>(victim: Victim<G>) => Cancel | boolean

const onNetwork =
  (harm: (network: MemoryNetwork, dice: Dice) => void): Inflict =>
  ({ person: { network }, tab, dice }) => {
    harm(network, dice)
    const browserNotices = dice.chance(0.2)
    if (browserNotices) tab.page.signal('offline')
    return () => {
      network.heal()
      if (browserNotices) tab.clock.whenRunning(() => tab.page.signal('online'))
    }
  }

const once =
  (harm: <G extends GameTypes>(victim: Victim<G>) => void): Inflict =>
  (victim) => {
    harm(victim)
    return true
  }

/** Only one of these at a time, since each needs the person at the screen. */
const atScreen =
  (inflict: Inflict): Inflict =>
  (victim) =>
    !victim.person.distracted && inflict(victim)

function changeNextStep<G extends GameTypes>(tab: Tab<G>, change: (step: Step) => Step | undefined): void {
  tab.tap.down = (message) => {
    if (message.type !== 'step') return message
    tab.tap.down = (later) => later
    return change(message)
  }
}
type Step = Extract<ServerMessage, { type: 'step' }>

function hide<G extends GameTypes>({ person, tab }: Victim<G>, stopsTimers: boolean): Cancel {
  const comeBack = person.lookAway()
  tab.page.signal('hidden')
  if (stopsTimers) tab.clock.freeze()
  return () => {
    tab.clock.thaw()
    tab.page.signal('visible')
    comeBack()
  }
}

export const playerFault: Record<PlayerFault, Inflict> = {
  reset: once(({ person }) => person.network.reset()),
  'half-open reset': once(({ person, dice }) => person.network.reset(dice.pick(['client', 'server'] as const))),
  'flapping line': ({ person: { network }, tab, dice }) => {
    const every = dice.scale(200, 3000)
    const flap = () => {
      network.reset()
      cancel = tab.clock.after(every, flap)
    }
    let cancel = tab.clock.after(0, flap)
    return () => cancel()
  },
  'refused connections': onNetwork((network) => network.refuse()),
  'black hole': onNetwork((network) => network.blackHole()),
  // At its end nothing is reset and nobody is told. Over HTTP/2, polls go on into the dead connection.
  tunnel: ({ person: { network }, dice }) => {
    network.blackHole()
    if (dice.chance(0.5)) network.block('polling')
    return () => network.letNewThrough()
  },
  'loss upstream': onNetwork((network) => network.blackHole('up')),
  'loss downstream': onNetwork((network) => network.blackHole('down')),
  'held packets': onNetwork((network, dice) => network.hold(dice.pick(['up', 'down', 'both'] as const))),
  delay: onNetwork((network, dice) => network.delay(dice.scale(50, 4000), dice.scale(10, 2000))),
  'lost step': once(({ tab }) => changeNextStep(tab, () => undefined)),
  'garbled step': once(({ tab }) =>
    changeNextStep(tab, (step) => {
      tab.screen.garbled = true
      const { place } = tab.snapshot
      const seat = place.kind === 'seat' ? place.view.you : 0
      return { ...step, events: [...step.events, { type: 'renamed', seat, name: 'garbled' }] }
    }),
  ),
  'repeated command': ({ tab, dice, obeyed }) => {
    if (obeyed.length === 0 || !tab.isSettled) return false
    tab.tap.socket?.send({ type: 'command', command: dice.pick(obeyed) })
    return true
  },
  reload: atScreen(
    once(({ person, tab }) => {
      if (tab.owesMove && tab.isSettled) tab.move()
      person.closeTab()
      person.openTab()
    }),
  ),
  'closed tab': atScreen(({ person }) => {
    person.lookAway()
    while (person.tab) person.closeTab()
    return () => person.openTab()
  }),
  'second tab': atScreen(once(({ person }) => person.openTab())),
  'second login': atScreen(({ person, tab }) => {
    // A tournament seat never passes to another login.
    if (tab.snapshot.place.kind !== 'seat' || tab.view.board.mode === 'tournament') return false
    person.switchDevice()
    person.openTab()
    return true
  }),
  background: atScreen((victim) => hide(victim, false)),
  'locked phone': atScreen((victim) => {
    const unlock = hide(victim, true)
    if (victim.dice.chance(0.5)) victim.person.network.reset()
    return unlock
  }),
  'device clock skew': once(({ tab, dice }) => {
    tab.clock.offset += dice.scale(100, 3_600_000)
  }),
  idling: atScreen(({ person }) => person.lookAway()),
  autoplay: atScreen(({ person }) => {
    if (!person.act({ type: 'autoplay', on: true })) return false
    const comeBack = person.lookAway()
    return () => {
      person.act({ type: 'autoplay', on: false })
      comeBack()
    }
  }),
  'player pauses': atScreen(
    ({ person }) => person.act({ type: 'pause' }) && (() => void person.act({ type: 'resume' })),
  ),
  'player leaves': atScreen(({ person }) => person.act({ type: 'leave_match' })),
}
