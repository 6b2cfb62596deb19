import type { Entry } from '@seatkeeper/host'
import type { Command } from '@seatkeeper/protocol'
import type { GameTypes, Opening } from '@seatkeeper/table'
import type { Health } from '../health.ts'
import { onlookerAt } from '../onlooker.ts'
import type { Stage } from '../stage.ts'
import type { Witness } from '../witness.ts'
import { Blame } from './blame.ts'
import type { Check, Evidence } from './check.ts'
import { Chronicle } from './chronicle.ts'
import { convergence } from './convergence.ts'
import { movement } from './movement.ts'
import { nothingLost } from './nothing-lost.ts'
import { once } from './once.ts'
import { privacy } from './privacy.ts'
import { secrecy } from './secrecy.ts'

/** Holds one table to the six promises. */
export class Auditor<G extends GameTypes> implements Required<Witness<G>> {
  readonly evidence: Evidence<G>
  /** By account: the commands that have taken effect. */
  readonly obeyed: Map<string, Command[]>
  private readonly checks: Check<G>[]
  private readonly onlookerChecks: Check<G>[]
  private readonly table: string

  constructor(stage: Stage<G>, health: Health, { setup, players }: Opening<G>) {
    const { subject } = stage
    const evidence = { stage, health, chronicle: new Chronicle(setup, subject.referee(), subject.game.seats) }
    this.evidence = evidence
    this.table = setup.id
    this.obeyed = new Map(players.flatMap((player) => (player ? [[player.account, []]] : [])))
    this.checks = [
      nothingLost(evidence),
      once(evidence, this.obeyed),
      convergence(evidence),
      movement(evidence),
      secrecy(evidence),
      new Blame(evidence),
    ]
    this.onlookerChecks = [nothingLost, convergence, secrecy, privacy].map((check) => check(evidence))
  }

  stored(entry: Entry<G>): void {
    if (entry.table !== this.table) return
    const { chronicle, health } = this.evidence
    const at = health.trueTime(entry.step.at)
    const inTrueTime = { ...entry, step: { ...entry.step, at } }
    chronicle.add(entry.step, at, (event) => this.checks.forEach((check) => check.happening?.(event, inTrueTime)))
    for (const check of this.checks) check.stored?.(entry)
  }

  readonly sent: Required<Witness<G>>['sent'] = (to, message) => {
    for (const check of this.about(to.account)) check.sent?.(to, message)
  }

  readonly heard: Required<Witness<G>>['heard'] = (from, message) => {
    for (const check of this.about(from.account)) check.heard?.(from, message)
  }

  readonly shown: Required<Witness<G>>['shown'] = (to, event) => {
    for (const check of this.about(to.account)) check.shown?.(to, event)
  }

  readonly inspected: Required<Witness<G>>['inspected'] = (inspection) => {
    if (inspection.view.board.id === this.table) for (const check of this.checks) check.inspected?.(inspection)
  }

  givenUp(table: string): void {
    if (table === this.table) this.evidence.chronicle.ended = 'given_up'
  }

  beaconHeard(account: string): void {
    for (const check of this.about(account)) check.beaconHeard?.(account)
  }

  issued(command: Command, seq: number): void {
    if (command.table === this.table) for (const check of this.checks) check.issued?.(command, seq)
  }

  everySecond(): void {
    if (!this.evidence.chronicle.ended) for (const check of this.checks) check.everySecond?.()
  }

  private about(account: string): Check<G>[] {
    if (account === onlookerAt(this.table)) return this.onlookerChecks
    return this.obeyed.has(account) ? this.checks : []
  }
}
