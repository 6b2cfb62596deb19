/** Safari does not count taps, so a repeat is told by its time and place. */
const repeatedTap = { within: 400, pixels: 12 }

const control = 'button, a, summary, [role="button"], [role="link"]'

/**
 * Drops the later clicks of a double click, and the repeats of a held key: by then the first has changed the page, and
 * something else may lie under the pointer or hold the focus. `data-repeats` marks a control that may be used again and
 * again; `data-repeats="touch"` one that a second tap confirms, and `"touch mouse"` a second click too;
 * `data-repeats="toggle"` one of a row that are clicked
 * in quick succession.
 */
export function allowOneEffectPerIntent(): void {
  let pointer = 'mouse'
  let last: { target: Element | null; x: number; y: number; at: number } | undefined

  function onClick(event: MouseEvent): void {
    const { clientX: x, clientY: y, timeStamp: at, detail } = event
    // The keyboard's, and those that a label passes on to its field.
    if (detail === 0 || !(event.target instanceof Element) || event.target.closest('input, textarea, select, label'))
      return
    const target = event.target.closest(control)
    const isTapAgain =
      last && at - last.at < repeatedTap.within && Math.hypot(x - last.x, y - last.y) < repeatedTap.pixels
    const isToggling = [target, last?.target].every((each) => each?.matches('[data-repeats="toggle"]'))
    const repeats = isToggling ? 'true' : target === last?.target ? target?.getAttribute('data-repeats') : null
    if ((detail > 1 || (pointer === 'touch' && isTapAgain)) && repeats !== 'true' && !repeats?.includes(pointer))
      drop(event)
    else last = { target, x, y, at }
  }

  function drop(event: Event): void {
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  addEventListener('pointerdown', ({ pointerType }) => (pointer = pointerType), true)
  addEventListener('click', onClick, true)
  // The dialog that a first click opened closes at a press outside it.
  addEventListener('mousedown', (event) => event.detail > 1 && event.stopImmediatePropagation(), true)
  addEventListener(
    'keydown',
    (event) => {
      const { repeat, key, target } = event
      if (!repeat || !(target instanceof Element) || target.matches('textarea, [data-repeats="true"]')) return
      if (key === 'Enter' || (key === ' ' && target.closest(control))) drop(event)
    },
    true,
  )
}
