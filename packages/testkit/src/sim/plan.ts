import { type Duration, defaultPolicy, type Mode, type Policy, policy } from '@seatkeeper/protocol'
import { type GameTypes, type Opening, rulesFor } from '@seatkeeper/table'
import type { Dice } from './dice.ts'
import type { NodeSettings } from './server-node.ts'
import type { Stage } from './stage.ts'
import type { Subject } from './subject.ts'

type Length = keyof Subject<GameTypes>['options']

/** Limits short enough to be reached within one hand. */
export const briskPolicy: Policy = policy.parse({
  presence: { backgroundAllowance: 20_000 },
  standIn: { after: 2000, think: 600 },
  modes: {
    casual: { decision: 6000, disconnection: 13_000, total: 18_000 },
    ranked: { decision: 5000, disconnection: 12_000, total: 16_000 },
    tournament: { decision: 4000, disconnection: 11_000, total: 12_000 },
  },
  table: { nextHand: 3000, pause: 20_000, waitingSeat: 12_000, waitingRoom: 90_000 },
  faults: { standInWait: 5000 },
})

export interface Plan extends NodeSettings {
  length: Length
  policy: Policy
  tables: number
  stormFor: Duration
  faultEvery: Duration
  storeLatency: Duration
}

export function planRun(dice: Dice): Plan {
  const roll = dice.below(100)
  const length = roll < 1 ? 'full' : roll < 10 ? 'medium' : 'short'
  return {
    length,
    policy: length === 'full' || dice.chance(0.1) ? defaultPolicy : briskPolicy,
    tables: length === 'short' && dice.chance(0.1) ? 2 : 1,
    stormFor: dice.between(15_000, 75_000) * { short: 1, medium: 2, full: 8 }[length],
    faultEvery: dice.scale(800, 6000) * (length === 'full' ? 4 : 1),
    storeLatency: dice.scale(1, 40),
    commitEvery: dice.pick([0, 10, 50]),
    ringSize: dice.pick([5, 500, 500]),
  }
}

export function planTable<G extends GameTypes>(stage: Stage<G>, id: string, length: Length): Opening<G> {
  const { dice, subject } = stage
  const isPrivate = dice.chance(0.3)
  const mode: Mode = isPrivate ? 'casual' : dice.pick(['casual', 'ranked', 'ranked', 'tournament'] as const)
  const players = Array.from({ length: dice.between(1, subject.game.seats) }, (_, seat) => {
    const account = `${id}${seat}`
    return { account, name: account }
  })
  const rules = rulesFor(stage.policy, mode)
  const alone = mode === 'casual' && dice.chance(0.7) ? { alone: { timed: dice.chance(0.5) } } : {}
  return {
    setup: {
      ...alone,
      id,
      mode,
      code: isPrivate ? 'INVITE' : null,
      rules,
      options: subject.options[length],
      botLevel: 'simple',
    },
    players,
    startNow: !isPrivate || dice.chance(0.4),
  }
}
