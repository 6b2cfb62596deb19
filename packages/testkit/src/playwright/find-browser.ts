import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { chromium } from '@playwright/test'
import which from 'which'

const installedBrowsers = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** It opens a page in a fraction of the time, but has no window to show. */
const headlessShell = 'chromium-headless-shell'

// Playwright's workers inherit the environment, but not the flags.
if (process.argv.some((flag) => /^--(headed|ui|debug)$/.test(flag))) process.env.HEADED = 'true'

const locate = (program: string) => which.sync(program, { nothrow: true })

/** `BROWSER_PATH`, else the first of these that is installed. With none, it downloads Playwright's. `whole` rules out the headless shell. */
export function findBrowser({ whole = Boolean(process.env.HEADED) } = {}): string {
  const chosen = process.env.BROWSER_PATH
  if (chosen) {
    const found = locate(chosen)
    if (!found) throw new Error(`BROWSER_PATH is "${chosen}", which is not a program.`)
    return found
  }
  const own = chromium.executablePath()
  const found = [...(whole ? [] : [headlessShell]), own, ...installedBrowsers].map(locate).find(Boolean)
  if (found) return found

  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli')
  spawnSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' })
  if (existsSync(own)) return own
  throw new Error(
    'No browser was found, and none could be downloaded. Install Chrome or Chromium ' +
      '(on Debian: apt-get install chromium), or set BROWSER_PATH to its executable.',
  )
}
