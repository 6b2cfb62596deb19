import type { Cancel, Command, Duration } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import { type Fault, faults, type PlayerFault, playerFaults, type ServerFault } from './coverage.ts'
import type { Person } from './person.ts'
import { playerFault } from './player-faults.ts'
import type { Site } from './site.ts'
import type { Stage } from './stage.ts'

/** These cut a match short or blur the checks, so most runs go without. */
const rare: Partial<Record<Fault, number>> = {
  'moderator voids': 0.05,
  'moderator kicks': 0.15,
  'player leaves': 0.15,
  'server clock skew': 0.15,
}

const isPlayerFault = (fault: Fault): fault is PlayerFault => fault in playerFault

/** Inflicts faults at random until it is told to heal them. */
export class Storm<G extends GameTypes> {
  private readonly kinds: Fault[]
  private readonly lasting = new Set<Cancel>()
  private cancelNext: Cancel | undefined

  constructor(
    private readonly stage: Stage<G>,
    private readonly site: Site<G>,
    private readonly people: Person<G>[],
    private readonly obeyedOf: (account: string) => Command[],
  ) {
    // Each run has a few kinds, and so meets the same ones again and again, in each other's way.
    const share = stage.dice.pick([0.15, 0.3, 0.6])
    // Every fault of the server excuses the players, so verdicts need runs without any.
    const possible = stage.dice.chance(0.3) ? playerFaults : faults
    this.kinds = possible.filter((fault) => stage.dice.chance(share * (rare[fault] ?? 1)))
    if (this.kinds.length === 0) this.kinds.push('reset')
  }

  begin(every: Duration): void {
    const { dice, policy } = this.stage
    // Some never see the table open.
    for (const person of this.people)
      if (dice.chance(0.08)) this.inflict('closed tab', person, policy.modes.ranked.total)
    this.rage(every)
  }

  private rage(every: Duration): void {
    const { dice, clock, policy } = this.stage
    this.cancelNext = clock.after(dice.chance(0.3) ? dice.scale(1, 300) : dice.below(2 * every), () => {
      const lasts = dice.chance(0.25) ? dice.between(10_000, 2 * policy.modes.ranked.total) : dice.scale(100, 15_000)
      this.inflict(dice.pick(this.kinds), dice.pick(this.people), lasts)
      this.rage(every)
    })
  }

  /** The server's troubles run their course. */
  heal(): void {
    this.cancelNext?.()
    this.stage.log?.('storm', 'ends')
    for (const end of this.lasting) end()
  }

  private inflict(fault: Fault, person: Person<G>, duration: Duration): void {
    const { dice, clock, coverage, log } = this.stage
    const { tab, account } = person
    const outcome = isPlayerFault(fault)
      ? tab !== undefined && playerFault[fault]({ person, tab, dice, obeyed: this.obeyedOf(account) })
      : this.onServer(fault, person, duration)
    if (!outcome) return
    log?.('storm', `${fault} (${account}, ${duration} ms)`)
    // Counted when the fuse blows.
    if (fault !== 'crash in mid-work') coverage.count(fault)
    if (outcome === true) return
    const end = () => {
      if (!this.lasting.delete(end)) return
      log?.('storm', `${fault} (${account}) is over`)
      outcome()
    }
    this.lasting.add(end)
    clock.after(duration, end)
  }

  private onServer(fault: ServerFault, { table, account }: Person<G>, duration: Duration): Cancel | boolean {
    const { site } = this
    const { dice } = this.stage
    switch (fault) {
      case 'everyone drops': {
        const networks = this.people.map(({ network }) => network)
        const how = dice.pick(['refuse', 'blackHole'] as const)
        for (const network of networks) network[how]()
        return () => networks.forEach((network) => network.heal())
      }
      case 'crash':
        return site.crash(duration)
      case 'crash in mid-work':
        site.crashInMidWork(dice.below(30), duration)
        return true
      case 'graceful restart':
        return site.restartGracefully(duration)
      case 'failover':
        return site.failOver(duration)
      case 'frozen process':
        return site.freeze(duration)
      case 'server clock skew':
        site.skewClock(dice.pick([-1, 1]) * dice.scale(50, 10_000))
        return true
      case 'server clock set':
        return site.setClock(dice.pick([-1, 1]) * dice.between(600_000, 7_200_000))
      case 'power cut':
        return site.cutPower(duration)
      case 'full disk':
        return site.fillDisk(duration)
      case 'refused steps':
        return site.refuseSteps(table, Math.min(duration, this.stage.policy.faults.setAsideFor / 2))
      case 'failed commits':
        return site.failDatabase('down', duration)
      case 'ambiguous commits':
        return site.failDatabase('lost_answer', duration)
      case 'hanging commits':
        return site.failDatabase('hang', duration)
      case 'moderator pauses':
        site.order(table, { type: 'pause' })
        return () => site.order(table, { type: 'resume' })
      case 'moderator kicks':
        site.order(table, { type: 'kick', account, reason: 'simulated' })
        return true
      case 'moderator voids':
        site.order(table, { type: 'void', by: 'moderator', reason: 'simulated' })
        return true
      case 'moderator watches': {
        const inspection = site.node.dead ? undefined : site.node.host.inspect(table)
        if (inspection) for (const witness of site.witnesses) witness.inspected?.(inspection)
        return inspection !== undefined
      }
    }
  }
}
