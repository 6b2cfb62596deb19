import type { Random } from '@seatkeeper/table'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed)
  // The first numbers from neighbouring seeds are alike.
  generator.jump()
  return (bound) => uniformInt(generator, 0, bound - 1)
}
