import type { Action, Cancel } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import { memoryStorage } from '../fake-page.ts'
import { HeadlessPlayer } from '../headless-player.ts'
import { MemoryNetwork } from '../memory-network.ts'
import { ProcessClock } from '../process-clock.ts'
import type { Site } from './site.ts'
import type { Stage } from './stage.ts'
import type { Screen } from './witness.ts'

export type Tab<G extends GameTypes> = HeadlessPlayer<G> & { screen: Screen; hasSat: boolean }

const mostTabs = 3

/** Someone at a table, with a browser that they look at, and perhaps other tabs and another device. */
export class Person<G extends GameTypes> {
  readonly tabs: Tab<G>[] = []
  readonly networks: MemoryNetwork[] = []
  /** Not at the screen: nothing is clicked. */
  distracted = false
  private device: Device
  private pagesOpened = 0

  constructor(
    readonly account: string,
    readonly table: string,
    private readonly stage: Stage<G>,
    private readonly site: Site<G>,
  ) {
    this.device = this.logIn()
  }

  /** The one in front. */
  get tab(): Tab<G> | undefined {
    return this.tabs.at(-1)
  }

  get network(): MemoryNetwork {
    return this.device.network
  }

  switchDevice(): void {
    this.device = this.logIn()
  }

  openTab(): void {
    const { stage, site, account } = this
    const { subject, dice, clock } = stage
    const page = `${account}-p${++this.pagesOpened}`
    stage.log?.(page, 'loads')
    const player = new HeadlessPlayer<G>({
      account,
      page,
      game: subject.game,
      choose: (view) => subject.choose(view, 'simple', dice.below),
      dial: this.network.dial,
      storage: this.device.storage,
      // A page's clock starts near zero, whatever the server's reads.
      clock: new ProcessClock(clock, dice.between(100_000, 10_000_000) - clock.now()),
      random: dice.fraction,
      recordsEvents: false,
      beacon: (closing) => {
        if (dice.chance(0.8)) clock.after(dice.scale(2, 3000), () => site.beacon(account, closing))
      },
    })
    const countdown = () => {
      const endsAt = player.snapshot.outage?.countdownEndsAt
      return endsAt && endsAt - player.clock.now()
    }
    const tab = Object.assign(player, { screen: { account, page, garbled: false, countdown }, hasSat: false })
    this.tab?.stopPlaying()
    if (this.tabs.length >= mostTabs) this.closeTab(this.tabs[0])
    this.tabs.push(tab)
    this.watch(tab)
    this.attend()
  }

  closeTab(tab = this.tab): void {
    if (!tab) return
    this.stage.log?.(tab.page.id, 'unloads')
    tab.page.signal('hidden')
    tab.page.signal('unloading')
    tab.close()
    this.tabs.splice(this.tabs.indexOf(tab), 1)
  }

  attend(): void {
    this.distracted = false
    this.tab?.playOn(() => this.stage.dice.scale(20, 1200))
  }

  /** Until the function is called. */
  lookAway(): Cancel {
    this.distracted = true
    this.tab?.stopPlaying()
    return () => this.attend()
  }

  act(action: Action): boolean {
    return this.tab?.client.act(action) ?? false
  }

  /** Clicks whatever the screen asks for, apart from moves. */
  glance(): void {
    const { tab, stage } = this
    if (!tab || this.distracted) return
    const { state, place } = tab.snapshot
    if (state === 'failed') return tab.client.reconnectNow()
    if (!tab.isSettled) {
      // A card chosen behind the overlay waits in the outbox, and may be stale when it is sent.
      if (tab.owesMove && tab.snapshot.outbox.length === 0 && stage.dice.chance(0.3)) tab.move()
    } else if (place.kind === 'elsewhere') tab.client.playHere()
    else if (place.kind === 'seat' && place.view.board.phase.kind === 'waiting') this.getReady(tab)
    else if (place.kind === 'seat' && place.view.board.clock.pause?.by === 'alone') this.act({ type: 'resume' })
    else if (place.kind === 'out' && place.exit.how === 'abandoned' && place.exit.mayReturn) this.sitAgain(tab)
  }

  private getReady({ view: { board, you } }: Tab<G>): void {
    const seat = you === null ? undefined : board.seats[you]
    this.act(seat?.kind === 'human' && seat.ready ? { type: 'start' } : { type: 'ready', ready: true })
  }

  private sitAgain(tab: Tab<G>): void {
    const { account, site, table } = this
    if (!site.database.live.has(table) || !this.stage.dice.chance(0.2)) return
    site.order(table, { type: 'sit', player: { account, name: account } }, () => {
      if (this.tabs.includes(tab)) tab.clock.whenRunning(() => tab.client.playHere())
    })
  }

  private logIn(): Device {
    const { stage, site, account } = this
    const network = new MemoryNetwork({
      account,
      login: `${account}-login${this.networks.length + 1}`,
      clock: stage.clock,
      random: stage.dice.fraction,
      accept: (link, identity, node) => site.accept(link, identity, node),
    })
    this.networks.push(network)
    return { network, storage: memoryStorage() }
  }

  private watch(tab: Tab<G>): void {
    const { client, screen } = tab
    const { witnesses } = this.site
    let issued = 0
    client.subscribe(() => {
      const { outbox, place } = client.snapshot()
      tab.hasSat ||= place.kind === 'seat'
      const command = outbox.at(-1)
      if (place.kind !== 'seat' || command?.client !== screen.page || command.number <= issued) return
      issued = command.number
      for (const witness of witnesses) witness.issued?.(command, place.seq)
    })
    client.on((event) => {
      if (event.type === 'trace' && event.trace.kind === 'catch_up' && event.trace.by === 'view') screen.garbled = false
      for (const witness of witnesses) witness.shown?.(screen, event)
    })
  }
}

interface Device {
  network: MemoryNetwork
  storage: ReturnType<typeof memoryStorage>
}
