import type { Locator, Page } from '@playwright/test'
import type { FaultProxy } from '../fault-proxy.ts'

/** Runs in the page, and leaves a mark each time that the overlay appears, however briefly. */
export function markOverlays(): void {
  let shown = false
  new MutationObserver(() => {
    const showing = document.querySelector('[role="alertdialog"]') !== null
    if (showing && !shown) performance.mark('overlay')
    shown = showing
  }).observe(document, { childList: true, subtree: true })
}

/** One page, behind a network of its own. Its functions need no `this`, so it can be destructured. */
export class Visitor {
  /** The reconnect overlay. */
  overlay: Locator
  /** Visible while `GameTable` says, in English, that it is this player's turn. */
  readonly yourTurn: Locator
  /** The standings that `GameTable` shows once the match has a result. */
  readonly result: Locator

  constructor(
    readonly page: Page,
    readonly network: FaultProxy,
    readonly name: string,
  ) {
    this.overlay = page.getByRole('alertdialog')
    this.yourTurn = page.getByRole('status').filter({ hasText: /^Your turn$/ })
    this.result = page.getByRole('list', { name: 'Standings' })
  }

  readonly button = (name: string | RegExp): Locator => this.page.getByRole('button', { name, exact: true })

  /** A path, or a link from another player's page. Either is opened through this player's own network. */
  readonly open = async (address = '/'): Promise<void> => {
    const { pathname, search, hash } = new URL(address, this.network.url)
    await this.page.goto(this.network.url + pathname + search + hash)
  }

  /** How often the overlay has appeared since the page was loaded. */
  readonly overlaysShown = (): Promise<number> =>
    this.page.evaluate(() => performance.getEntriesByName('overlay').length)
}
