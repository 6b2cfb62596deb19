// One measurement in a process of its own, so that none inherits another's clients or heap.
import { measureStart } from './cold-start.ts'
import { type Contender, titles } from './contender.ts'
import { standBy } from './crowds/bystanders.ts'
import { type CrowdTrial, measureCrowd } from './crowds/measure.ts'
import { soak } from './crowds/soak.ts'
import { measureFailover } from './failover.ts'
import { measureFaults } from './faults.ts'
import { type LoadOptions, measureCapacity, measureLoad } from './load/measure.ts'
import { playInBulk } from './load/players.ts'
import { type MassReturnOptions, measureMassReturn } from './mass-return.ts'

export type Trial =
  | (LoadOptions & { kind: 'load' | 'capacity' })
  | (MassReturnOptions & { kind: 'mass-return' })
  | { kind: 'players'; contender: Contender; url: string }
  | { kind: 'faults'; contender: Contender }
  | { kind: 'failover' | 'start'; rounds: number }
  | (CrowdTrial & { kind: 'crowd'; profile?: string })
  | { kind: 'bystanders'; url: string }
  | { kind: 'soak'; minutes: number }

const progressOf = (contender: Contender) => (text: string) => console.error(`  ${titles[contender]}: ${text}`)

function run(trial: Trial): Promise<object> {
  switch (trial.kind) {
    case 'load':
      return measureLoad(trial, progressOf(trial.contender))
    case 'capacity':
      return measureCapacity(trial, progressOf(trial.contender))
    case 'players':
      return playInBulk(trial.contender, trial.url)
    case 'mass-return':
      return measureMassReturn(trial, progressOf(trial.contender))
    case 'faults':
      return measureFaults(trial.contender)
    case 'failover':
      return measureFailover(trial.rounds)
    case 'crowd':
      return measureCrowd({ crowd: trial.crowd, engine: trial.engine, times: trial.times }, trial.profile)
    case 'bystanders':
      return standBy(trial.url)
    case 'soak':
      return soak(trial.minutes)
    case 'start':
      return measureStart(trial.rounds)
  }
}

// Ending by `exit` also ends the servers, which would otherwise disturb the next trial.
process.once('SIGTERM', () => process.exit(1))

const result = await run(JSON.parse(process.argv[2] ?? ''))
process.send?.(result, () => process.exit())
