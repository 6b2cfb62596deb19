import { postgresUrl } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'
import { measureDiskUse } from '../disk/measure.ts'

test.for([['the embedded database'], ...(postgresUrl ? [['PostgreSQL', postgresUrl]] : [])])(
  'on %s, a whole match of each game takes at most 15 kB once it is packed',
  { timeout: 600_000 },
  async ([, postgres]) => {
    const uses = await measureDiskUse(postgres)
    expect(uses.map(({ game }) => game)).toEqual(expect.arrayContaining(['hearts', 'dou-dizhu']))
    expect(uses.find(({ game }) => game === 'hearts').steps).toBeGreaterThan(550)
    for (const { game, packed } of uses) expect(packed, game).toBeLessThanOrEqual(15_000)
  },
)
