/** A ref that takes the focus only if nothing has it, as after the last card of a hand, or on a new screen. */
export function adoptFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus()
}
