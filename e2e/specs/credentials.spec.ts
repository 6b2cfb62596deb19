import { readFile } from 'node:fs/promises'
import { auditApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { codeFor } from '../fixtures/authenticator.ts'
import { Console } from '../fixtures/console.ts'
import { password } from '../fixtures/player.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

const phone = { viewport: { width: 360, height: 640 } }

test('a player replaces a lost password with their recovery code, and ends another login', async ({ newPlayer }) => {
  const [laptop, mobile] = await Promise.all([
    newPlayer('Rosalind'),
    newPlayer('Rosalind', { ...phone, locale: 'zh-CN' }),
  ])
  await laptop.register()
  const panel = laptop.page.getByRole('region', { name: 'Your recovery code' })
  const code = await panel.locator('code').innerText()
  await laptop.button('Quick play').click({ trial: true })
  await expectAccessible(laptop.page, 'recovery-code')
  const download = laptop.page.waitForEvent('download')
  await laptop.link('Download').click()
  expect(await readFile(await (await download).path(), 'utf8')).toContain(code)
  await laptop.button('I have kept it').click()
  await expect(panel).toBeHidden()

  await mobile.link('登录').click()
  await mobile.link('忘记密码？').click()
  await mobile.page.getByLabel('恢复码').fill('0000 0000')
  await mobile.page.getByLabel('名字').fill('rosalind')
  await mobile.page.getByLabel('新密码').fill('a new password')
  await mobile.page.keyboard.press('Enter')
  await expect(mobile.page.getByRole('alert')).toContainText('名字或恢复码不正确')
  await expectAccessible(mobile.page, 'recover')
  await mobile.page.getByLabel('恢复码').fill(code.toLowerCase())
  await mobile.page.keyboard.press('Enter')
  const shown = mobile.page.getByRole('region', { name: '你的恢复码' }).locator('code')
  await expect(shown).not.toHaveText(code)
  await expectAccessible(mobile.page, 'recovery-code')
  await mobile.button('我已记下').click()
  await expect(laptop.page.getByRole('alertdialog')).toBeVisible()

  await laptop.open('/login')
  await laptop.enter('a new password')
  await expect(laptop.link('Account')).toBeVisible()
  await mobile.link('账号').click()
  await mobile.button('生成新的恢复码').click()
  await mobile.page.getByRole('dialog').getByLabel('密码').fill('a new password')
  await mobile.page.keyboard.press('Enter')
  await expect(shown).toBeInViewport()
  const logins = mobile.page.getByRole('region', { name: '已登录的设备' }).getByRole('listitem')
  await expect(logins).toContainText([/Chrome/, /本设备/])
  await logins.last().scrollIntoViewIfNeeded()
  await expectAccessible(mobile.page, 'logins')
  await mobile.button('让它下线').click()
  await expect(logins).toHaveCount(1)
  await expect(laptop.page.getByRole('alertdialog')).toBeVisible()
})

test.describe('on a server of its own, since the requirement binds all its staff', () => {
  test.use({ settings: { ...briskSettings, console: { login: '11h' } } })

  test('an admin enrols, requires a second factor and makes a token, and a newcomer can only enrol', async ({
    newVisitor,
    server,
  }) => {
    const admin = await Console.join(await newVisitor('Keeper'), await server.adminLink())
    const { page } = admin
    const press = (name: string, on = page) => on.getByRole('button', { name, exact: true }).click()
    await admin.goTo('Your account')
    await press('Set it up')
    await expect(page.getByRole('img', { name: 'QR code of the key' })).toBeVisible()
    const key = await page.getByRole('main').locator('code').innerText()
    const link = page.getByRole('link', { name: 'Open in an authenticator on this device' })
    await expect(link).toHaveAttribute('href', new RegExp(`^otpauth://totp/.*secret=${key.replaceAll(' ', '')}`))
    await expectAccessible(page, 'enrol')
    await page.getByRole('textbox', { name: 'Code' }).fill(codeFor(key).replace(/^.../, '$& '))
    await press('Turn it on')
    await expect(page.locator('pre')).toHaveText(/^([\w-]{19}\s?){10}$/)
    const [recoveryCode = ''] = (await page.locator('pre').innerText()).split(/\s/)
    await press('I have kept them')

    await press('Create token')
    const dialog = page.getByRole('dialog')
    await dialog.getByRole('textbox', { name: 'Name' }).fill('Nightly report')
    await dialog.getByLabel('Audit log').selectOption('Read')
    await press('For a script')
    await dialog.getByRole('button', { name: 'Create token' }).click()
    await expect(dialog.getByRole('textbox', { name: 'Code' })).toBeFocused()
    await expectAccessible(page, 'new-token')
    await page.keyboard.type(recoveryCode)
    await page.keyboard.press('Enter')
    const script = StaffClient.withToken(server.url, await dialog.getByLabel('Token', { exact: true }).inputValue())
    expect((await script.call(auditApi.list, {})).rows[0]?.action).toBe('token_create')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('row', { name: 'Nightly report' })).toContainText('audit:read')
    await expectAccessible(page, 'own-account')
    await admin.act('Revoke', { Reason: 'No longer needed' })
    expect(await script.attempt(auditApi.list, {})).toEqual({ refused: 'unauthenticated' })

    await admin.goTo('Staff')
    await admin.act('Require a second factor', { Reason: 'The club agreed on it' })
    await press('Log out')
    await page.getByLabel('Name').fill('Keeper')
    await page.getByLabel(/^Password$/).fill(password)
    await page.keyboard.press('Enter')
    await page.getByRole('textbox', { name: 'Code' }).fill(codeFor(key, Date.now() + 30_000))
    await expectAccessible(page, 'code')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('row', { name: 'Keeper' })).toContainText('On')

    const { page: newcomer, network } = await newVisitor('Mei', { ...phone, locale: 'zh-CN' })
    await newcomer.goto(`${network.url}/admin/join${new URL(await server.adminLink()).hash}`)
    await newcomer.getByLabel('名字').fill('Mei')
    await newcomer.getByLabel(/^密码$/).fill(password)
    await newcomer.keyboard.press('Enter')
    await press('开始设置', newcomer)
    await newcomer.getByRole('textbox', { name: '验证码' }).fill(codeFor(await newcomer.locator('code').innerText()))
    await expect(newcomer.getByRole('navigation')).toHaveCount(0)
    await expectAccessible(newcomer, 'must-enrol')
    await press('开启', newcomer)
    await expect(newcomer.locator('pre')).toBeVisible()
    await expectAccessible(newcomer, 'recovery-codes')
    await press('我已记下', newcomer)
    await expect(newcomer.getByRole('navigation')).toBeAttached()
  })
})
