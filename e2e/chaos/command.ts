import { Command, InvalidArgumentError, Option } from 'commander'
import { audit, isClean } from './audit.ts'
import { singleServer, threeNodes } from './deployment.ts'
import { runChaos } from './run.ts'

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.')
  return Number(text)
}

const { kills, tables, postgres, cluster } = new Command('npm run chaos --')
  .description('Kills a server under load, and compares what its players saw with what it stored.')
  .option('--kills <count>', 'how often to kill the server', wholeNumber, 100)
  .option('--tables <count>', 'ranked tables of headless players, of each game in turn', wholeNumber, 50)
  .option('--postgres <url>', 'a PostgreSQL user who may create a database (default: the embedded database)')
  .addOption(new Option('--cluster <url>', 'the same, for three nodes behind nginx').conflicts('postgres'))
  .parse()
  .opts<{ kills: number; tables: number; postgres?: string; cluster?: string }>()

const deployment = await (cluster ? threeNodes(cluster) : singleServer(postgres))
try {
  const { testimonies, stored } = await runChaos(deployment, { kills, tables, onProgress: console.error })
  const findings = audit(testimonies, stored)
  const { faults, ...counts } = findings
  console.table({ kills, ...counts, ...faults })
  if (!isClean(findings)) process.exitCode = 1
} finally {
  await deployment.close()
}
