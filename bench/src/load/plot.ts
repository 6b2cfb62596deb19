import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { repositoryRoot } from '@seatkeeper/testkit'
import { contenders, titles } from '../contender.ts'
import type { Results } from '../results.ts'
import { percentiles } from './loaded-server.ts'

/** The library that draws is installed with the peers, since only the benchmark needs it. */
export async function plot({ load }: Results, file: string): Promise<void> {
  const points = contenders.flatMap((name) =>
    (load[name]?.latencies ?? []).map((latency, index) => ({
      contender: titles[name],
      percentile: `p${percentiles[index]}`,
      latency,
    })),
  )
  const { draw }: { draw: (data: typeof points) => string } = await import(join(repositoryRoot, 'bench/peers/draw.js'))
  await writeFile(file, draw(points))
}
