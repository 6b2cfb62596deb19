import { type ComponentType, lazy } from 'react'

const patience = 15_000

/** A component whose code is fetched when it is first drawn. */
export function onDemand(load: () => Promise<ComponentType>): ComponentType {
  return lazy(async () => {
    // An import takes no signal. On a dead connection it would hang, and keep one of the browser's six.
    const timer = setTimeout(() => window.stop(), patience)
    return { default: await load().finally(() => clearTimeout(timer)) }
  })
}
