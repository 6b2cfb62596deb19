import { fetchedOnce } from '../ui/on-demand.ts'

const parts = new Map<() => Promise<unknown>, { use: () => unknown }>()

/** Suspends until an optional part of a game's screens has been fetched. */
export function useLoaded<Part>(load: () => Promise<Part>): Part {
  if (!parts.has(load)) parts.set(load, fetchedOnce(load))
  return parts.get(load)?.use() as Part
}
