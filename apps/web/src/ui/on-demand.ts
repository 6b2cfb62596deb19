import { type ComponentType, lazy } from 'react'

const patience = 15_000

/** An import takes no signal. On a dead connection it would hang, and keep one of the browser's six. */
export function withinTime<Code>(load: () => Promise<Code>): Promise<Code> {
  const timer = setTimeout(() => window.stop(), patience)
  return load().finally(() => clearTimeout(timer))
}

/** A component whose code is fetched when it is first drawn. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await withinTime(load) }))
}
