import { mkdirSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { findBrowser } from '../fixtures/browser.ts'
import { Console } from '../fixtures/console.ts'
import { test as base } from '../fixtures/proxy.ts'
import { headlessRival } from '../fixtures/rivals.ts'
import { gather } from '../fixtures/table.ts'
import { briskSettings, expect } from '../fixtures/test.ts'
import { startPushService } from '../hosts/push-service.ts'

// The headless shell can neither show a notification nor install an app.
const executablePath = findBrowser({ whole: true })

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern
  service: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true })
    const service = await startPushService(outputDir)
    await use(service)
    service.close()
  },
})
const args = ['--disable-background-networking']
test.use({ serviceWorkers: 'allow', launchOptions: { executablePath, args } })

/** Stands in for the browser maker's service, which no test may reach, and counts how often permission is asked. */
function subscribeAt(subscription) {
  const own = {
    ...subscription,
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem('signer'),
  }
  PushManager.prototype.getSubscription = async () => (localStorage.signer ? own : null)
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.signer = applicationServerKey
    return own
  }
  const ask = Notification.requestPermission.bind(Notification)
  Notification.requestPermission = () => {
    performance.mark('asked')
    return ask()
  }
}

const become = ({ page }, state) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, state)

const shown = ({ page }) =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => `${title}: ${body}`),
  )

/** In the service worker. Chromium may forget a notification if it is asked for its list while showing it. */
function awaitShowing() {
  self.showing = new Promise((resolve) => {
    self.registration.showNotification = (...notification) => {
      resolve(ServiceWorkerRegistration.prototype.showNotification.apply(self.registration, notification))
      return self.showing
    }
  })
}

/** Hands the browser the push that the service has next, as its maker's service would. */
async function deliver({ page, network }, service) {
  await expect.poll(() => service.pushes.length).toBeGreaterThan(0)
  const push = service.pushes.shift()
  expect(push.signer).toBe(await page.evaluate(() => localStorage.signer))
  const devtools = await page.context().newCDPSession(page)
  const found = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations }) => registrations[0] && resolve(registrations[0]),
    ),
  )
  await devtools.send('ServiceWorker.enable')
  const { registrationId } = await found
  const [worker] = page.context().serviceWorkers()
  await worker.evaluate(awaitShowing)
  await devtools.send('ServiceWorker.deliverPushMessage', { origin: network.url, registrationId, data: push.text })
  await worker.evaluate(() => self.showing)
  return push
}

function clubWith(service, settings = {}) {
  const outbound = { allow: ['127.0.0.1', '::1'] }
  return { settings: { ...briskSettings, outbound, ...settings }, env: { NODE_EXTRA_CA_CERTS: service.certificate } }
}

test('a hidden page is told of its turn, and then that its seat is about to be lost', async ({
  newVisitor,
  ownServer,
  service,
}) => {
  const server = await ownServer(clubWith(service, { modes: { casual: { disconnection: '12s' } } }))
  const ada = await newVisitor('Ada', { port: server.port, viewport: { width: 360, height: 640 } })
  const ben = await newVisitor('Ben', { port: server.port, serviceWorkers: 'block' })
  await ada.page.addInitScript(subscribeAt, service.subscription)
  await ada.open()
  await gather(ada, ben)

  await expect(ada.button('Notify me')).toBeVisible()
  await expectAccessible(ada.page, 'offer of notifications')
  expect(await ada.page.evaluate(() => performance.getEntriesByName('asked').length)).toBe(0)
  await ada.page.context().grantPermissions(['notifications'])
  await ada.button('Notify me').click()
  await expect(ada.button('Notify me')).toBeHidden()
  await ben.button('No thanks').click()
  await ben.page.reload()
  await expect(ben.heading('Players')).toBeVisible()
  await expect(ben.button('Notify me')).toBeHidden()

  // A restart keeps the key that she subscribed with.
  await server.stop()
  await server.start()
  await ada.button('Start match').click()
  await ada.pass()
  expect(service.pushes).toEqual([])
  await become(ada, 'hidden')
  await expect(ben.page.getByText('In another app')).toBeVisible()
  await ben.pass()
  await expect.poll(async () => service.pushes.length || (await ben.moveIfAsked())).toBe(1)
  expect((await deliver(ada, service)).seconds).toBeLessThanOrEqual(30)
  await expect.poll(() => shown(ada)).toEqual(['It’s your turn: The table is waiting for you.'])
  await become(ada, 'visible')
  await expect.poll(() => shown(ada)).toEqual([])
  await expect(ben.page.getByText('In another app')).toBeHidden()

  ada.network.refuse()
  expect((await deliver(ada, service)).seconds).toBeLessThanOrEqual(6)
  await expect.poll(() => shown(ada)).toEqual(['You are about to lose your seat: Come back now to keep it.'])
})

test('an entrant is told in their language that their tournament is called', async ({
  newVisitor,
  ownServer,
  service,
}) => {
  const server = await ownServer(clubWith(service))
  const staff = await Console.join(await newVisitor('Director', { port: server.port }), await server.adminLink())
  await staff.goTo('Tournaments')
  await staff.act('Create tournament', { Name: 'Winter Cup', Reason: 'A club event' })
  await expect(staff.page.getByRole('heading', { name: 'Winter Cup' })).toBeVisible()
  const id = staff.page.url().split('/').at(-1)

  const ada = await newVisitor('Ada', { port: server.port, permissions: ['notifications'] })
  await ada.page.addInitScript(subscribeAt, service.subscription)
  await ada.open()
  await ada.register()
  await ada.open(`/tournaments/${id}`)
  await ada.button('Sign up').click()
  await ada.button('Notify me').click()
  await expect(ada.button('Notify me')).toBeHidden()
  await ada.button('简体中文').click()
  const stored = async () => (await (await ada.page.request.get(`${server.url}/api/push`)).json()).subscription
  await expect.poll(stored).toMatchObject({ language: 'zh-Hans' })

  const rivals = await Promise.all([1, 2, 3].map(() => headlessRival(server)))
  for (const { login } of rivals) {
    const entry = { headers: { cookie: login.cookie }, data: { entered: true }, failOnStatusCode: true }
    await ada.page.request.post(`${server.url}/api/tournaments/${id}/entry`, entry)
  }
  await staff.act('Start', { Reason: 'Everyone is here' })
  await deliver(ada, service)
  await expect.poll(() => shown(ada)).toEqual(['你的锦标赛即将开局: Winter Cup\n请回到你的牌桌。'])
  for (const rival of rivals) rival.close()

  await ada.open('/preferences')
  await ada.button('关闭通知').click()
  await expect(ada.button('提醒我')).toBeVisible()
  await expectAccessible(ada.page, 'notifications')
  expect(await stored()).toBeNull()
})

test('the browser finds nothing in the way of installing the app', async ({ server }, info) => {
  // A private window installs nothing.
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), { executablePath, args })
  const page = await context.newPage()
  await page.goto(server.url)
  await expect(page.getByRole('button', { name: 'Quick play' })).toBeVisible()
  const devtools = await context.newCDPSession(page)
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({
    url: `${server.url}/manifest.webmanifest`,
    errors: [],
  })
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
  await context.close()
})
