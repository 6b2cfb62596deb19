import { type DOMAttributes, type RefObject, useEffect, useRef, useState } from 'react'

/** In pixels. A finger moves a little in any tap. */
const longestTap = 10

interface Sweep {
  covers: (index: number) => boolean
  handlers: DOMAttributes<HTMLElement>
}

const buttonAt = (parent: HTMLElement, x: number, y: number) =>
  [...parent.children].findIndex((child) => child === document.elementFromPoint(x, y))

/** A drag across the children of `parent`, which takes `handlers`. It ends in `onSweep`, and in no click. */
export function useSweep(parent: RefObject<HTMLElement | null>, onSweep: (first: number, last: number) => void): Sweep {
  const press = useRef<{ x: number; y: number; from: number; to?: number; isOver?: boolean }>(undefined)
  const [range, setRange] = useState<[first: number, last: number]>()

  // Chromium would take a quick drag for a fling, and spend the next tap on stopping it. React's own listener is passive.
  useEffect(() => {
    const element = parent.current
    const holdStill = (event: TouchEvent) =>
      press.current?.to !== undefined && event.touches.length === 1 && event.cancelable && event.preventDefault()
    element?.addEventListener('touchmove', holdStill, { passive: false })
    return () => element?.removeEventListener('touchmove', holdStill)
  }, [parent])

  return {
    covers: (index) => range !== undefined && index >= range[0] && index <= range[1],
    handlers: {
      onPointerDownCapture({ currentTarget, clientX: x, clientY: y, button, isPrimary }) {
        if (!isPrimary) return
        const from = buttonAt(currentTarget, x, y)
        press.current = button === 0 && from >= 0 ? { x, y, from } : undefined
      },
      onPointerMove({ currentTarget, clientX: x, clientY: y, pointerId, isPrimary, buttons }) {
        const held = press.current
        if (!held || held.isOver || !isPrimary || buttons === 0) return
        if (held.to === undefined && Math.hypot(x - held.x, y - held.y) < longestTap) return
        currentTarget.setPointerCapture(pointerId)
        const under = buttonAt(currentTarget, x, y)
        const to = under < 0 ? (held.to ?? held.from) : under
        if (to !== held.to) setRange([Math.min(held.from, to), Math.max(held.from, to)])
        held.to = to
      },
      onPointerUp({ isPrimary }) {
        const held = press.current
        if (!held || held.isOver || !isPrimary) return
        held.isOver = true
        setRange(undefined)
        if (held.to !== undefined) onSweep(Math.min(held.from, held.to), Math.max(held.from, held.to))
      },
      onPointerCancel() {
        press.current = undefined
        setRange(undefined)
      },
      onClickCapture(event) {
        if (event.detail > 0 && press.current?.to !== undefined) event.stopPropagation()
        press.current = undefined
      },
    },
  }
}
