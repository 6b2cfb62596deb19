import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { reservePort, Service } from '@seatkeeper/testkit'
import puppeteer from 'puppeteer-core'
import { globSync } from 'tinyglobby'
import which from 'which'

/** The little that a journey needs of a browser that Playwright has no build of here. */
export interface OtherBrowser {
  open(url: string): Promise<unknown>
  evaluate(expression: string): Promise<unknown>
  /** With the pointer, at a point in the window. */
  click(x: number, y: number): Promise<unknown>
  close(): Promise<unknown>
}

const locate = (...programs: string[]) =>
  programs.map((program) => which.sync(program, { nothrow: true })).find(Boolean)

const firefox = locate('firefox-esr', 'firefox')
const [miniBrowser] = globSync('*/webkit2gtk-*/MiniBrowser', { cwd: '/usr/lib', absolute: true })

async function launchFirefox(executablePath: string): Promise<OtherBrowser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1100, height: 800 },
  })
  const page = await browser.newPage()
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  }
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function launchWebKit(binary: string): Promise<OtherBrowser> {
  const port = await reservePort()
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  process.once('exit', () => screen.kill())
  const display = Number(await once(screen.stdout, 'data'))
  const driver = new Service(port, 'env', [`DISPLAY=:${display}`, 'WebKitWebDriver', `--port=${port}`])
  async function send(path: string, body?: object): Promise<unknown> {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: body ? 'POST' : 'DELETE',
      body: JSON.stringify(body),
    })
    const { value } = (await response.json()) as { value: unknown }
    if (!response.ok) throw new Error(JSON.stringify(value))
    return value
  }
  await driver.start()
  const capabilities = {
    alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation', '--geometry=1200x860'] } },
  }
  const { sessionId } = (await send('', { capabilities })) as { sessionId: string }
  return {
    open: (url) => send(`/${sessionId}/url`, { url }),
    evaluate: (expression) => send(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const press = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]
      return send(`/${sessionId}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions: press }] })
    },
    async close() {
      await send(`/${sessionId}`)
      await driver.kill()
      screen.kill()
    },
  }
}

/** The way to launch each one that is installed. */
export const otherBrowsers = {
  Firefox: firefox ? () => launchFirefox(firefox) : undefined,
  WebKit: miniBrowser && locate('WebKitWebDriver') && locate('Xvfb') ? () => launchWebKit(miniBrowser) : undefined,
}
