import type { Identity, Link } from '@seatkeeper/host'
import type { Closing, Duration } from '@seatkeeper/protocol'
import type { GameTypes, Order } from '@seatkeeper/table'
import type { ServerEnd } from '../memory-network.ts'
import type { StoreFault } from '../memory-store.ts'
import { Database, Outage } from './database.ts'
import { Health, type Span } from './health.ts'
import { type NodeSettings, ServerNode } from './server-node.ts'
import type { Stage } from './stage.ts'
import type { Witness } from './witness.ts'

/** The host probes a quiet database every half stall, on a pulse of 250 ms, and then waits a whole stall for it. */
const noticedWithin = (stall: Duration) => 1.5 * stall + 600
const resentWithin = 1_200
const formerOwnerLingers = 8_000

/** The server's side of the world: a database, the node that owns the tables, and what can befall them. */
export class Site<G extends GameTypes> {
  readonly database: Database<G>
  readonly health: Health
  node: ServerNode<G>
  /** Told when a process dies, so that its sockets do. */
  onDeath: (isSilent: boolean) => void = () => {}
  /** A former owner that still takes sockets. */
  private former: ServerNode<G> | undefined
  private down: { span: Span; over: () => void } | undefined
  private listening = true
  private frozen = false
  private lastFreeze: Span | undefined
  private nodesStarted = 0

  constructor(
    private readonly stage: Stage<G>,
    readonly witnesses: Witness<G>[],
    private readonly settings: NodeSettings,
  ) {
    this.database = new Database(stage, witnesses)
    this.health = new Health(stage.clock)
    this.node = this.newNode()
  }

  accept(link: Link, identity: Identity, wanted: string | undefined): ServerEnd | undefined {
    if (this.former && wanted !== this.node.name && this.stage.dice.chance(0.5))
      return this.former.accept(link, identity)
    return this.listening ? this.node.accept(link, identity) : undefined
  }

  order(table: string, order: Order, then?: () => void): void {
    const { host, clock } = this.node
    clock.whenRunning(() => void host.submit(table, order).then(then))
  }

  beacon(account: string, { table, page }: Closing): void {
    this.stage.log?.(page, '-> closing')
    this.node.clock.whenRunning(() => {
      for (const witness of this.witnesses) witness.beaconHeard?.(account)
    })
    this.order(table, { type: 'closing', account, page })
  }

  crash(downFor: Duration, isPowerCut = false): boolean {
    const { node, stage } = this
    if (node.dead) return false
    if (this.down) stage.coverage.count('crash during recovery')
    stage.log?.(node.name, `dies, for ${downFor} ms`)
    node.kill()
    if (isPowerCut) this.database.cutPower()
    this.goDown()
    stage.clock.after(0, () => this.onDeath(isPowerCut))
    stage.clock.after(downFor, () => void this.recover('restart'))
    return true
  }

  /** At once, or at the worst moment: while a write is on its way to the disk. */
  cutPower(downFor: Duration): boolean {
    const { node, stage } = this
    if (node.dead) return false
    if (stage.dice.chance(0.3)) return this.crash(downFor, true)
    node.onNextWrite = () => stage.clock.after(0, () => node === this.node && this.crash(downFor, true))
    return true
  }

  crashInMidWork(dealings: number, downFor: Duration): void {
    const { node } = this
    node.lightFuse(dealings, () => {
      if (node === this.node && this.crash(downFor)) this.stage.coverage.count('crash in mid-work')
    })
  }

  restartGracefully(downFor: Duration): boolean {
    if (!this.health.isCalm) return false
    const { node } = this
    this.goDown()
    void node.host.stop().then(() => node === this.node && this.crash(downFor))
    return true
  }

  /** The owner freezes and loses its tables, then wakes up believing that it has them. */
  failOver(after: Duration): boolean {
    if (!this.health.isCalm) return false
    const { node, stage } = this
    node.clock.freeze()
    this.goDown()
    // No lease is shorter than a stall.
    stage.clock.after(stage.policy.faults.stall + after, () => {
      if (node.dead) return
      void this.recover('failover')
      stage.clock.after(stage.dice.scale(50, 3000), () => void this.retire(node))
    })
    return true
  }

  freeze(duration: Duration): boolean {
    const { node, health, stage } = this
    const isFault = duration >= stage.policy.faults.stall
    if (this.frozen || this.down || (!isFault && !health.isCalm)) return false
    const over = this.overlap()
    const now = stage.clock.now()
    if (isFault) this.lastFreeze = health.fault(now, now + duration)
    this.frozen = true
    node.clock.freeze()
    stage.clock.after(duration, () => {
      this.frozen = false
      over()
      if (!node.dead) node.clock.thaw()
    })
    return true
  }

  failDatabase(how: StoreFault | 'hang', duration: Duration): boolean {
    if (this.database.isFailing) return false
    const { clock, policy } = this.stage
    const over = this.overlap()
    this.health.fault(clock.now() + noticedWithin(policy.faults.stall), clock.now() + duration)
    void this.database.failUntil(this.stage.sleep(duration), how).then(over)
    return true
  }

  /** A quiet server does not notice, so the fault dates from the first write that fails. */
  fillDisk(duration: Duration): boolean {
    if (!this.health.isCalm) return false
    const { clock, policy } = this.stage
    const until = clock.now() + duration
    let span: Span | undefined
    const onWrite = () => (span ??= this.health.fault(clock.now() + noticedWithin(policy.faults.stall), until))
    void this.database.fillDiskUntil(this.stage.sleep(duration), onWrite).then(this.overlap())
    return true
  }

  refuseSteps(table: string, duration: Duration): boolean {
    if (!this.health.isCalm) return false
    const { journal } = this.database
    const over = this.overlap()
    journal.refuses = (entry) => entry.table === table
    this.stage.clock.after(duration, () => {
      journal.refuses = undefined
      this.stage.clock.after(resentWithin, over)
    })
    return true
  }

  /** By so much that the checks can tell which setting a reading was taken under, and so stay exact. */
  setClock(by: Duration): boolean {
    if (this.former || this.database.isFailing || this.frozen || !(this.health.isCalm || this.node.dead)) return false
    this.stage.clock.after(resentWithin, this.health.trouble())
    this.health.clockSet(by)
    this.node.clock.offset += by
    return true
  }

  skewClock(by: Duration): void {
    this.health.trouble()()
    this.health.blur += Math.abs(by)
    this.node.clock.offset += by
  }

  /** One trouble can hide the start or the end of another from the host, for as long as it takes to notice one. */
  private overlap(): () => void {
    if (!this.health.isCalm) this.health.blur += noticedWithin(this.stage.policy.faults.stall)
    return this.health.trouble()
  }

  private goDown(): void {
    this.listening = false
    if (this.down?.span.to === Infinity) return
    const span = this.health.fault(this.stage.clock.now(), Infinity)
    this.down = { span, over: this.down?.over ?? this.overlap() }
  }

  private newNode(): ServerNode<G> {
    const node = new ServerNode(`node${++this.nodesStarted}`, this.stage, this.database, this.witnesses, this.settings)
    this.database.owner = node.name
    return node
  }

  private async recover(cause: 'restart' | 'failover'): Promise<void> {
    const { stage, database } = this
    const { offset } = this.node.clock
    const node = this.newNode()
    node.clock.offset = offset
    this.node = node
    this.listening = stage.dice.chance(0.5)
    stage.log?.(node.name, `starts: ${cause}`)
    if (this.down) this.down.span.to = stage.clock.now()
    // A freeze does not outlast its process.
    if (this.lastFreeze) this.lastFreeze.to = Math.min(this.lastFreeze.to, stage.clock.now())
    if (stage.dice.chance(0.1)) this.crashInMidWork(stage.dice.below(6), stage.dice.scale(50, 3000))

    const adopt = async (table: string, epoch: number): Promise<unknown> => {
      try {
        return await node.host.adopt(table, epoch, cause)
      } catch (error) {
        if (!(error instanceof Outage)) throw error
        await stage.sleep(500)
        return adopt(table, epoch)
      }
    }
    await Promise.all([...database.live.keys()].map((table) => adopt(table, database.journal.adopt(table))))
    if (node.dead) return
    this.listening = true
    this.down?.over()
    this.down = undefined
  }

  private async retire(node: ServerNode<G>): Promise<void> {
    node.clock.thaw()
    this.former = node
    await this.stage.sleep(formerOwnerLingers)
    if (this.former === node) this.former = undefined
    await node.host.stop()
    node.kill()
  }
}
