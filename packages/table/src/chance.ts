import type { Random } from './game.ts'

/** Every order is equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = []
  for (const item of items) result.splice(random(result.length + 1), 0, item)
  return result
}

export function anyOf<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)]
  if (item === undefined) throw new RangeError('There is nothing to choose from')
  return item
}
