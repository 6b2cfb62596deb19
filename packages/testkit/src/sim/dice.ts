import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** All the chance in a run. */
export class Dice {
  private readonly generator

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed)
    // The first numbers from neighbouring seeds are alike.
    this.generator.jump()
  }

  readonly below = (bound: number): number => uniformInt(this.generator, 0, bound - 1)
  readonly fraction = (): number => (this.generator.next() >>> 0) / 2 ** 32

  between(least: number, most: number): number {
    return least + this.below(most - least + 1)
  }

  /** As often from 1 to 10 as from 10 to 100, so that both blips and long outages are common. */
  scale(least: number, most: number): number {
    return Math.round(least * (most / least) ** this.fraction())
  }

  chance(probability: number): boolean {
    return this.fraction() < probability
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T
  }
}
