import type { Cancel } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import { HeadlessPlayer } from '../headless-player.ts'
import { MemoryNetwork } from '../memory-network.ts'
import type { Dice } from './dice.ts'
import type { Person } from './person.ts'
import type { Site } from './site.ts'
import type { Stage } from './stage.ts'

export const onlookerAt = (table: string) => `${table}-fan`

/** Someone who watches a table through faults of their own. Their dice are their own too, so that they change little else. */
export class Onlooker<G extends GameTypes> {
  tab: HeadlessPlayer<G>
  readonly network: MemoryNetwork
  private pagesOpened = 0
  private cancelMishap: Cancel | undefined

  constructor(
    readonly table: string,
    private readonly stage: Stage<G>,
    private readonly site: Site<G>,
    private readonly dice: Dice,
    private readonly players: Person<G>[],
  ) {
    const account = onlookerAt(table)
    this.network = new MemoryNetwork({
      account,
      login: account,
      clock: stage.clock,
      random: dice.fraction,
      accept: (link, identity, node) => site.accept(link, identity, node),
    })
    this.tab = this.openTab()
    this.suffer()
  }

  heal(): void {
    this.cancelMishap?.()
    this.network.heal()
  }

  /** Clicks "Try again". */
  glance(): void {
    const { state, place } = this.tab.snapshot
    if (state === 'failed') this.tab.client.reconnectNow()
    else if (state === 'connected' && place.kind === 'turned_away' && this.dice.chance(0.3)) this.tab.client.playHere()
  }

  private suffer(): void {
    const { dice, network, stage } = this
    const mishaps = {
      heal: () => network.heal(),
      reset: () => network.reset(dice.pick(['client', 'server', 'both'] as const)),
      'black hole': () => network.blackHole(dice.pick(['up', 'down', 'both'] as const)),
      delay: () => network.delay(dice.scale(10, 1500), 200),
      'lost step': () => void this.tab.tap.loseNext(({ type }) => type === 'step'),
      reload: () => {
        this.tab.close()
        this.tab = this.openTab()
      },
      'a whim of the host': () => {
        const on = dice.chance(0.6)
        for (const player of this.players) player.act({ type: 'allow_onlookers', on })
      },
    }
    this.cancelMishap = stage.clock.after(dice.scale(300, 12_000), () => {
      const [name, inflict] = dice.pick(Object.entries(mishaps))
      stage.log?.(onlookerAt(this.table), name)
      inflict()
      this.suffer()
    })
  }

  private openTab(): HeadlessPlayer<G> {
    const { stage, table } = this
    const account = onlookerAt(table)
    const screen = { account, page: `${account}${++this.pagesOpened}`, garbled: false, countdown: () => undefined }
    const tab = new HeadlessPlayer<G>({
      ...screen,
      watch: table,
      game: stage.subject.game,
      choose: () => stage.fail('Nothing throws', 'an onlooker was asked for a move'),
      dial: this.network.dial,
      clock: stage.clock,
      random: this.dice.fraction,
      recordsEvents: false,
    })
    tab.client.on((event) => this.site.witnesses.forEach((witness) => witness.shown?.(screen, event)))
    return tab
  }
}
