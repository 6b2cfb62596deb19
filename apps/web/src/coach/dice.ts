import { hashView } from '@seatkeeper/protocol'
import type { Random } from '@seatkeeper/table'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/**
 * Dice seeded by a seat's view. So a review is the same each time, and agrees with the hint. Each purpose has dice of
 * its own, so that no deal both chooses a move and prices it.
 */
export function diceFor(view: unknown, purpose: 'advice' | 'shortlist' | 'measure'): Random {
  const generator = xoroshiro128plus(Number.parseInt(hashView({ view, purpose }), 36))
  // A new generator's first numbers give its seed away.
  generator.jump()
  return (bound) => uniformInt(generator, 0, bound - 1)
}
