import type { Random } from '@seatkeeper/table'

/** Every order is equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = []
  for (const item of items) result.splice(random(result.length + 1), 0, item)
  return result
}
