import { type ComponentType, createElement, lazy, use } from 'react'

const patience = 15_000

/** An import takes no signal. On a dead connection it would hang, and keep one of the browser's six. */
function withinTime<Code>(load: () => Promise<Code>): Promise<Code> {
  const timer = setTimeout(() => window.stop(), patience)
  return load().finally(() => clearTimeout(timer))
}

const failedLoads: (() => unknown)[] = []

/** React remembers a failure for good. After a drop, what failed is fetched again when it is next drawn. */
export function forgetFailedLoads(): void {
  for (const forget of failedLoads.splice(0)) forget()
}

/** A component whose code is fetched when it is first drawn. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const afresh = (): ComponentType<Props> =>
    lazy(async () => {
      const code = withinTime(load)
      code.catch(() => failedLoads.push(() => (Content = afresh())))
      return { default: await code }
    })
  let Content = afresh()
  return (props) => createElement(Content, props)
}

/** Code that can be fetched ahead, so that it is drawn at once. If that fails, it is tried when needed, and after a drop. */
export function fetchedOnce<Code>(load: () => Promise<Code>): { preload: () => void; use: () => Code } {
  let code: Promise<Code> | undefined
  function start(): Promise<Code> {
    const loading: Promise<Code> = withinTime(load).then((value) => {
      // So marked, `use` reads it without suspending.
      void Object.assign(loading, { status: 'fulfilled', value })
      return value
    })
    return loading
  }
  return {
    preload() {
      if (code) return
      code = start()
      code.catch(() => (code = undefined))
    },
    use() {
      if (!code) {
        code = start()
        code.catch(() => failedLoads.push(() => (code = undefined)))
      }
      // Even when it is here: a render that suspended in `use` must call it again, or the hooks after it throw.
      return use(code)
    },
  }
}
