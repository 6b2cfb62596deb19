import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { startAtTurnOf } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'
import { startNginx } from '../hosts/nginx.ts'

const phone = { viewport: { width: 360, height: 640 } }

test.use({ settings: { ...briskSettings, outbound: { allow: ['127.0.0.1'] }, club: { timeZone: 'Asia/Shanghai' } } })

const receivers = []
test.afterEach(() => {
  for (const receiver of receivers.splice(0)) receiver.close().closeAllConnections()
})

async function startReceiver(host) {
  const received = []
  const receiver = createServer((request, response) => {
    void text(request).then((body) => {
      received.push(JSON.parse(body))
      response.writeHead(204).end()
    })
  })
  receivers.push(receiver)
  await once(receiver.listen(0, host), 'listening')
  return { received, url: `http://${host}:${receiver.address().port}/very-secret` }
}

async function addWebhook(page, words, url) {
  await page.getByRole('button', { name: words.add }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('textbox', { name: words.name, exact: true }).fill('Mods')
  await dialog.getByRole('textbox', { name: words.address }).fill(url)
  await dialog.getByRole('button', { name: words.reason }).click()
  await dialog.getByRole('button', { name: words.add }).click()
  return dialog
}

test('an outage reaches a webhook once, and shows among the drops with their browser and transport', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const root = await Console.join(await newVisitor('Root', phone), await server.adminLink())
  const { page } = root
  await root.open('/health?tab=webhooks')
  const words = { add: 'Add a webhook', name: 'Name', address: 'Address', reason: 'For the moderators' }
  const { received, url } = await startReceiver('127.0.0.1')
  const dialog = await addWebhook(page, words, url)
  await expect(dialog.getByLabel('Signing secret')).toHaveValue(/^whsec_/)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Send a test' }).click()
  await dialog.getByRole('button', { name: 'To see that it works' }).click()
  await dialog.getByRole('button', { name: 'Send a test' }).click()
  await expect(dialog.getByRole('status')).toHaveText('The receiver accepted it (204).')
  await page.keyboard.press('Escape')

  const players = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startAtTurnOf(...players)
  for (const { network } of players) network.blackHole()
  await expect(page.getByRole('row', { name: /Delivered Outage/ })).toBeVisible()
  for (const { network } of players) network.heal()
  await expectAccessible(page, 'webhooks')

  await root.open('/')
  await page.getByRole('link', { name: 'Why do people drop?' }).click()
  for (const name of ['Went silent', 'WebSocket', 'Chrome']) {
    await expect(page.getByRole('group', { name })).toContainText('(2 in an outage)')
  }
  await expect(
    page.getByRole('region', { name: 'By hour, in Asia/Shanghai' }).getByText('Outage', { exact: true }),
  ).toBeVisible()
  await expectAccessible(page, 'drops')
  expect(received.map(({ type }) => type)).toEqual(['test', 'outage'])
  expect(server.output).not.toContain('very-secret')

  await root.open('/health?tab=webhooks')
  await root.act('Remove', { Reason: 'A test' })
  await expect(page.getByText('Nothing has been sent.')).toBeVisible()
})

test('the health page names a bare proxy’s faults and a wrong clock, as the browser meets them', async ({
  newVisitor,
  server,
}) => {
  const directives = 'proxy_set_header Host $http_host; proxy_set_header X-Forwarded-For $remote_addr;'
  const nginx = await startNginx(`location / { proxy_pass ${server.url}; ${directives} }`)
  try {
    const browser = await newVisitor('Noor', { port: nginx.port })
    const noor = await Console.join(browser, await server.adminLink())
    await noor.goTo('Health')
    const findings = noor.page.getByRole('main').getByRole('listitem')
    await expect(findings.filter({ hasText: 'is not trusted' })).toContainText('trustProxy: 127.0.0.1')
    await expect(findings.filter({ hasText: 'WebSocket does not pass' })).toContainText('Failure')
    await expect(findings.filter({ hasText: 'PUBLIC_URL is not set' })).toContainText('Warning')
    await expect(findings.filter({ hasText: 'agrees with this browser' })).toBeVisible()

    await noor.page.clock.setSystemTime(Date.now() + 3_600_000)
    await browser.button('Check again').click()
    await expect(findings.filter({ hasText: /are 3\d{3} s apart/ })).toContainText('timedatectl')
    await expectAccessible(noor.page, 'health')
  } finally {
    await nginx.stop()
  }
})

test('in Chinese on a phone, an admin is told of a private address, and backs up', async ({ newVisitor, server }) => {
  test.slow()
  const lin = await Console.join(await newVisitor('小林', { ...phone, locale: 'zh-CN' }), await server.adminLink())
  const { page } = lin
  await lin.open('/health')
  await expect(page.getByText('WebSocket 畅通')).toBeVisible()
  await expectAccessible(page, 'health')
  await lin.open('/drops')
  await expect(page.getByText(/没有人在对局中掉线|对局中共掉线/)).toBeVisible()
  await expectAccessible(page, 'drops')

  await lin.open('/health?tab=webhooks')
  const words = { add: '添加 Webhook', name: '名字', address: '地址', reason: '通知管理员' }
  const dialog = await addWebhook(page, words, (await startReceiver('127.0.0.2')).url)
  await expect(dialog.getByRole('alert')).toContainText('outbound.allow')
  await expectAccessible(page, 'new webhook')
  await page.keyboard.press('Escape')

  await page.getByRole('tab', { name: '备份' }).click()
  await lin.act('立即备份', { 原因: '测试' })
  await expect(page.getByRole('row', { name: /已校验.*backup\.gz.*小林/ })).toBeVisible({ timeout: 300_000 })
  await expectAccessible(page, 'backups')
})
