import type { Page } from '@playwright/test'

export interface Screen {
  text: string
  /** The names of the buttons and links that can be used now. */
  offers: string[]
  cards: number
  canChooseCard: boolean
  isChoosingAhead: boolean
  hasOverlay: boolean
  isReplay: boolean
  isWatching: boolean
  isGuided: boolean
  errors: string[]
}

export const offered = ':is(button, a[href]):not([data-card], [aria-disabled="true"], :disabled, [download], [target])'

/** All at one instant, so that its parts agree with each other. */
export function readScreen(page: Page): Promise<Screen> {
  return page.evaluate((selector) => {
    const all = (wanted: string, within: ParentNode = document) => [...within.querySelectorAll<HTMLElement>(wanted)]
    const usable = all(selector, document.querySelector('dialog[open]') ?? document).filter((each) =>
      each.checkVisibility(),
    )
    return {
      text: document.body.innerText,
      offers: usable.map((each) => each.getAttribute('aria-label') ?? each.innerText.split('\n')[0] ?? ''),
      cards: all('button[data-card]').length,
      canChooseCard: all('button[data-card][aria-disabled="false"]').length > 0,
      isChoosingAhead: all('.scene-prompt button').some((button) => button.innerText === 'Withdraw'),
      hasOverlay: all('[role="alertdialog"]').length > 0,
      isReplay: location.pathname.startsWith('/replays/'),
      isWatching: location.pathname.startsWith('/watch/'),
      isGuided: location.pathname.startsWith('/learn/'),
      errors: all('.toast.bad').map((toast) => toast.innerText),
    }
  }, offered)
}
