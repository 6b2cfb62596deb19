import type { Duration } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import { Auditor } from './checks/auditor.ts'
import type { Evidence } from './checks/check.ts'
import { divergence, onlookerDivergence } from './checks/convergence.ts'
import type { Coverage } from './coverage.ts'
import { Dice } from './dice.ts'
import { Narrator } from './narrator.ts'
import { Onlooker } from './onlooker.ts'
import { Person } from './person.ts'
import { type Plan, planRun, planTable } from './plan.ts'
import { Site } from './site.ts'
import { Stage, type Violation } from './stage.ts'
import { Storm } from './storm.ts'
import type { Subject } from './subject.ts'

/** The longest wait between two retries, a socket's timeout, and the longest wait for a beat. */
const convergesWithin = 60_000
const endsWithin = 3 * 3_600_000

export interface Outcome {
  violation: Violation | undefined
  /** Empty unless the run was traced. */
  trace: string[]
  steps: number
  virtualTime: Duration
}

/** Plays one seed: a storm of faults, then calm, in which every client must converge and every table end. */
export async function simulate<G extends GameTypes>(
  subject: Subject<G>,
  seed: number,
  coverage: Coverage,
  traced = false,
): Promise<Outcome> {
  const dice = new Dice(seed)
  const plan = planRun(dice)
  const stage = new Stage(subject, dice, plan.policy, coverage, traced)
  const start = stage.clock.now()
  const run = new Run(stage, plan, seed % 2 === 0 ? new Dice(~seed) : undefined)
  await run.play().catch((error: unknown) => stage.fail('Nothing throws', (error as Error).stack ?? String(error)))
  return { violation: stage.violation, trace: stage.lines, steps: run.steps, virtualTime: stage.clock.now() - start }
}

class Run<G extends GameTypes> {
  private readonly site: Site<G>
  private readonly people: Person<G>[] = []
  private readonly onlookers: Onlooker<G>[] = []
  private readonly auditors = new Map<string, Auditor<G>>()

  constructor(
    private readonly stage: Stage<G>,
    private readonly plan: Plan,
    /** Only a run with onlookers has these. */
    private readonly onlookersDice: Dice | undefined,
  ) {
    this.site = new Site(stage, [new Narrator(stage)], { ringSize: plan.ringSize, commitEvery: plan.commitEvery })
    this.site.database.journal.latency = plan.storeLatency
    this.site.onDeath = (isSilent) => {
      // A killed process resets its sockets. A machine that loses power says nothing.
      const side = isSilent ? 'server' : 'both'
      for (const network of this.people.flatMap(({ networks }) => networks)) network.reset(side)
      for (const { network } of this.onlookers) network.reset(side)
    }
  }

  get steps(): number {
    return [...this.auditors.values()].reduce((sum, { evidence }) => sum + evidence.chronicle.steps.length, 0)
  }

  async play(): Promise<void> {
    const { stage, site, plan, people } = this
    const { live } = site.database
    stage.log?.('plan', JSON.stringify({ ...plan, policy: plan.policy.modes.ranked }))
    for (const id of ['A', 'B'].slice(0, plan.tables)) await this.open(id)
    for (const person of people) person.openTab()
    this.tick()

    const obeyedOf = (account: string) => [...this.auditors.values()].flatMap(({ obeyed }) => obeyed.get(account) ?? [])
    const storm = new Storm(stage, site, people, obeyedOf)
    storm.begin(plan.faultEvery)
    await this.wait(() => live.size === 0, plan.stormFor)
    storm.heal()
    for (const onlooker of this.onlookers) onlooker.heal()

    await this.converge()
    if (!(await this.wait(() => live.size === 0, endsWithin))) stage.fail('The table moves', 'a table never ended')
    await this.converge()
    if (!(await this.wait(() => site.node.host.tables().length === 0, 1000))) {
      stage.fail('The table moves', 'the host still runs a table that has ended')
    }
  }

  private async open(id: string): Promise<void> {
    const { stage, site, onlookersDice: dice } = this
    const opening = planTable(stage, id, this.plan.length)
    const isPrivate = opening.setup.code !== null
    if (dice && isPrivate) opening.setup.allowsOnlookers = dice.chance(0.7)
    const auditor = new Auditor(stage, site.health, opening)
    stage.log?.(`table ${id}`, `${opening.setup.mode}${isPrivate ? ', private' : ''}`)
    this.auditors.set(id, auditor)
    stage.tables++
    site.witnesses.push(auditor)
    void site.node.host.open(opening, 1)
    await this.wait(() => site.node.host.tables().includes(id), 1000)
    const players = [...auditor.obeyed.keys()].map((account) => new Person(account, id, stage, site))
    this.people.push(...players)
    if (dice) this.onlookers.push(new Onlooker(id, stage, site, dice, isPrivate ? players : []))
  }

  private tick(): void {
    this.stage.clock.after(1000, () => {
      for (const auditor of this.auditors.values()) auditor.everySecond()
      for (const person of [...this.people, ...this.onlookers]) person.glance()
      this.tick()
    })
  }

  /** Each tab must, at some moment, show exactly what the journal then says. */
  private async converge(): Promise<void> {
    const { stage, site } = this
    const { clock } = stage
    const start = clock.now()
    const tabs = this.people.flatMap((person) =>
      person.tabs.map((tab) => ({
        table: person.table,
        tab,
        judge: (evidence: Evidence<G>) => divergence(evidence, tab, tab === person.tab),
      })),
    )
    const onlookers = this.onlookers.map(({ table, tab }) => ({
      table,
      tab,
      judge: (evidence: Evidence<G>) => onlookerDivergence(evidence, tab),
    }))
    let waiting = [...tabs, ...onlookers].map((entry) => ({ ...entry, why: '' }))
    while (!stage.violation) {
      waiting = waiting.filter((entry) => {
        const evidence = this.auditors.get(entry.table)?.evidence
        entry.why = (evidence && entry.judge(evidence)) ?? ''
        return entry.why
      })
      const [first] = waiting
      if (!first && site.health.isCalm) return
      if (first && clock.now() > Math.max(start, site.health.calmSince) + convergesWithin) {
        stage.fail('Everyone converges', `${first.tab.page.id} ${first.why}`)
      }
      await this.wait(() => false, 370)
    }
  }

  private async wait(condition: () => boolean, within: Duration): Promise<boolean> {
    const { stage } = this
    let isLate = false
    const cancel = stage.clock.after(within, () => (isLate = true))
    await stage.clock.until(() => isLate || stage.violation || condition(), within + 1)
    cancel()
    return !isLate
  }
}
