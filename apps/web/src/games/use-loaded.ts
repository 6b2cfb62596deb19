import { use } from 'react'
import { withinTime } from '../ui/on-demand.ts'

const loads = new Map<() => Promise<unknown>, Promise<unknown>>()

/** Suspends until an optional part of a game's screens has been fetched. */
export function useLoaded<Part>(load: () => Promise<Part>): Part {
  if (!loads.has(load)) loads.set(load, withinTime(load))
  return use(loads.get(load) as Promise<Part>)
}
