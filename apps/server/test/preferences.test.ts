import { accountExport, defaultPreferences, me } from '@seatkeeper/api/accounts'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'

const app = await sharedApp()

async function guest() {
  const browser = app.visitor()
  const { id } = await browser.enterAsGuest()
  return {
    id,
    browser,
    change: (body) => browser.send('PATCH', '/api/me/preferences', body),
    read: async () => (await browser.get('/api/me')).body.preferences,
  }
}

test('a guest’s preferences survive registering, follow a login, and are in the export', async () => {
  const { browser, change, read } = await guest()
  expect(await read()).toEqual(defaultPreferences)
  const chosen = { ...defaultPreferences, cloth: 'blue', sound: false }
  expect((await change({ cloth: 'blue', sound: false })).body).toEqual(chosen)

  const { name } = await browser.register()
  expect((await app.visitor().logIn(name)).preferences).toEqual(chosen)
  expect((await browser.read('/api/me/export', accountExport)).account.preferences).toEqual(chosen)
  expect((await (await guest()).browser.read('/api/me', me)).preferences).toEqual(defaultPreferences)
})

test('changes made at once to different preferences are all kept', async () => {
  const { change, read } = await guest()
  const changes = [{ pace: 'fast' }, { cardBack: 'gold' }, { fourColours: true }, { sortBy: 'rank' }]
  await Promise.all(changes.map(change))
  expect(await read()).toEqual(Object.assign({ ...defaultPreferences }, ...changes))
})

test.each([{ pace: 'warp' }, { sound: 'no' }, { cloth: 'blue', wallpaper: 1 }])('%j is refused whole', async (body) => {
  const { change, read } = await guest()
  expect((await change(body)).body.refused).toBe('malformed')
  expect(await read()).toEqual(defaultPreferences)
})

test('a stored value that is not valid falls back alone', async () => {
  const { id, read } = await guest()
  await app.db.account.update({ where: { id }, data: { preferences: { cloth: 'tartan', pace: 'slow', gone: true } } })
  expect(await read()).toEqual({ ...defaultPreferences, pace: 'slow' })
})

test('deleting the account erases them', async () => {
  const { id, browser, change } = await guest()
  await change({ cloth: 'red' })
  await browser.post('/api/me/delete', {})
  expect((await app.db.account.findUnique({ where: { id } })).preferences).toEqual({})
})
