import { accountExport, me } from '@seatkeeper/api/accounts'
import { describe, expect, onTestFinished, test } from 'vitest'
import { sharedApp, startApp } from './fixture.ts'
import { password } from './visitor.ts'

const app = await sharedApp({ settings: { limits: { wrongPasswordsPerName: 3 } } })

async function registered(name?: string) {
  const browser = app.visitor()
  return { browser, ...(await browser.register(name)) }
}

describe('registering', () => {
  test('a guest who registers keeps their account', async () => {
    const browser = app.visitor()
    const guest = await browser.enterAsGuest()
    expect(guest).toMatchObject({ registered: false, rating: 1500 })
    expect(await browser.register('Ada')).toEqual({ ...guest, name: 'Ada', registered: true })
    expect((await browser.post('/api/register', { name: 'Ada II', password })).body).toEqual({
      refused: 'conflict',
      detail: 'already_registered',
    })
  })

  test.each([
    ['letter case', 'Grace', 'gRACE'],
    ['Unicode form', 'Zo\u00eb', 'Zoe\u0308'],
    ['width', 'Wide1', 'Ｗｉｄｅ１'],
    ['stray spaces', 'Mary Ann', '  Mary \u00a0 Ann\u3000'],
    ['invisible characters', '小明', '小\u200b明'],
    ['a letter with two lower cases', 'Straße', 'STRASSE'],
  ])('names that differ only in %s are one name', async (_difference, name, typed) => {
    const { id } = await registered(name)
    expect((await app.visitor().post('/api/register', { name: typed, password })).body).toEqual({
      refused: 'name_taken',
    })
    expect(await app.visitor().logIn(typed)).toMatchObject({ id, name })
  })

  test('of two who ask for one name at once, one gets it', async () => {
    const tries = ['Twin', 'twin'].map((name) => app.visitor().post('/api/register', { name, password }))
    expect((await Promise.all(tries)).map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409])
  })

  test('a guest cannot wear a registered name', async () => {
    await registered('Owner')
    const guest = app.visitor()
    await guest.enterAsGuest()
    expect((await guest.send('PATCH', '/api/me', { name: 'owner' })).body).toEqual({ refused: 'name_taken' })
  })

  test.each([
    [{ name: ' \u200b ', password }, 'name_empty'],
    [{ name: 'x'.repeat(25), password }, 'name_too_long'],
    [{ name: 'Brief', password: '1234567' }, 'password_too_short'],
    [{ name: 'Lengthy', password: 'x'.repeat(257) }, 'password_too_long'],
  ])('a bad field is named: %#', async (body, detail) => {
    const answer = await app.visitor().post('/api/register', body)
    expect(answer).toMatchObject({ status: 400, body: { refused: 'malformed', detail } })
  })

  test('neither the password nor the token is stored', async () => {
    const { browser, id } = await registered()
    const account = await app.db.account.findUniqueOrThrow({ where: { id }, include: { logins: true } })
    expect(account.passwordHash).toMatch(/^\$argon2id\$/)
    expect(account.logins).toHaveLength(1)
    for (const cookie of browser.cookie.split('; ')) expect(JSON.stringify(account)).not.toContain(cookie.split('=')[1])
  })
})

describe('logging in and out', () => {
  test('a login survives a restart', async () => {
    const { browser, id } = await registered()
    await app.restart()
    expect(await browser.read('/api/me', me)).toMatchObject({ id })
  })

  test('logging out ends that login alone, and its cookie for good', async () => {
    const { browser, name } = await registered()
    const phone = app.visitor()
    await phone.logIn(name)
    const { cookie } = browser
    await browser.post('/api/logout')
    expect((await browser.send('GET', '/api/me', undefined, { cookie })).status).toBe(401)
    expect((await phone.get('/api/me')).status).toBe(200)
  })

  test('a wrong password and an unknown name get the same answer', async () => {
    const { name } = await registered()
    for (const body of [
      { name, password: 'not the one' },
      { name: 'Nobody at all', password },
    ]) {
      expect(await app.visitor().post('/api/login', body)).toMatchObject({
        status: 401,
        body: { refused: 'wrong_password' },
      })
    }
  })

  test('wrong passwords are limited, and right ones are not counted', async () => {
    const { name } = await registered()
    for (let logins = 0; logins < 4; logins++) await app.visitor().logIn(name)
    const tries = Array.from({ length: 5 }, () => app.visitor().post('/api/login', { name, password: 'a typo' }))
    expect((await Promise.all(tries)).filter(({ status }) => status === 429)).toHaveLength(2)
  })

  test('a password is the same however its accents were composed', async () => {
    await app.visitor().post('/api/register', { name: 'Accent', password: 'caf\u00e9 au lait' })
    expect((await app.visitor().post('/api/login', { name: 'Accent', password: 'cafe\u0301 au lait' })).status).toBe(
      200,
    )
  })

  test('changing the password needs the old one, and ends the other logins', async () => {
    const { browser, name } = await registered()
    const phone = app.visitor()
    await phone.logIn(name)
    const next = 'battery staple'
    expect((await browser.post('/api/password', { current: 'a typo', password: next })).status).toBe(401)
    expect((await browser.post('/api/password', { current: password, password: next })).status).toBe(204)

    expect((await browser.get('/api/me')).status).toBe(200)
    expect((await phone.get('/api/me')).status).toBe(401)
    expect((await phone.post('/api/login', { name, password })).status).toBe(401)
    expect((await phone.post('/api/login', { name, password: next })).status).toBe(200)
  })

  test('the cookie is hidden from scripts, and is secure only where that works', async () => {
    const secure = await startApp({ env: { PUBLIC_URL: 'https://hearts.example.org' } })
    onTestFinished(() => secure.close())
    const cookieOf = async (from: typeof app) => (await from.visitor().post('/api/session')).headers.get('set-cookie')
    expect(await cookieOf(app)).toMatch(/HttpOnly; SameSite=Lax$/)
    expect(await cookieOf(secure)).toContain('Secure')
  })
})

describe('a player’s own data', () => {
  test('the export is a file that holds no password', async () => {
    const { browser, id } = await registered()
    const { headers, body } = await browser.get('/api/me/export')
    expect(headers.get('content-disposition')).toContain('attachment')
    expect(accountExport.parse(body).account.id).toBe(id)
    expect(JSON.stringify(body)).not.toContain('argon2')
  })

  test('deleting needs the password, ends every login and frees the name', async () => {
    const { browser, id } = await registered('Fleeting')
    const phone = app.visitor()
    await phone.logIn('Fleeting')
    expect((await browser.post('/api/me/delete', { password: 'a typo' })).status).toBe(401)
    expect((await browser.post('/api/me/delete', { password })).status).toBe(204)

    expect((await phone.get('/api/me')).status).toBe(401)
    expect(await app.db.account.findUnique({ where: { id } })).toMatchObject({
      name: 'Deleted player',
      passwordHash: null,
    })
    expect((await registered('Fleeting')).id).not.toBe(id)
  })

  test.each(['/api/me', '/api/me/profile', '/api/me/matches', '/api/me/export'])('%s needs a login', async (path) => {
    expect((await app.visitor().get(path)).body).toEqual({ refused: 'unauthenticated' })
  })
})
