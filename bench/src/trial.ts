// One measurement in a process of its own, so that none inherits another's clients or heap.
import { measureStart } from './cold-start.ts'
import { type Contender, titles } from './contender.ts'
import { measureFailover } from './failover.ts'
import { measureFaults } from './faults.ts'
import { type LoadOptions, measureLoad } from './load.ts'

export type Trial = LoadOptions & ({ kind: 'load' | 'faults'; contender: Contender } | { kind: 'failover' | 'start' })

function run(trial: Trial): Promise<object> {
  switch (trial.kind) {
    case 'load':
      return measureLoad(trial.contender, trial, (text) => console.error(`  ${titles[trial.contender]}: ${text}`))
    case 'faults':
      return measureFaults(trial.contender)
    case 'failover':
      return measureFailover(trial.rounds)
    case 'start':
      return measureStart(trial.rounds)
  }
}

const result = await run(JSON.parse(process.argv[2] ?? ''))
process.send?.(result, () => process.exit())
