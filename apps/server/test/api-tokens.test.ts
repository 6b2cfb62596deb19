import {
  adminPrefix,
  apiTokensApi,
  auditApi,
  playersApi,
  sessionApi,
  settingsApi,
  staffApi,
  tokenArea,
  tournamentsApi,
  wordsApi,
} from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { hire, newAdmin, reason } from './staff.ts'

const app = await sharedApp()
const admin = await newAdmin(app)
const cup = { name: 'Cup', reason }
const unauthenticated = { refused: 'unauthenticated' }

async function mint(owner, scopes) {
  const { id, token } = await owner.call(apiTokensApi.create, { name: 'Nightly', scopes, reason })
  return Object.assign(StaffClient.withToken(app.url, token), { id, token })
}
const idOf = async (client) => (await client.call(sessionApi.read, {})).staff.id

test('a token does what its scopes allow, under its own and its owner’s names, and is stored hashed', async () => {
  const script = await mint(admin, ['tournaments:write', 'audit:read'])
  await script.call(tournamentsApi.create, cup)
  await script.call(tournamentsApi.list, {})
  expect(await script.attempt(playersApi.list, {})).toMatchObject({ detail: 'needs the scope players:read' })
  const { staff } = await admin.call(sessionApi.read, {})
  const [entry] = (await script.call(auditApi.list, {})).rows
  expect(entry).toMatchObject({ action: 'tournament_create', staffName: staff.name, detail: { token: 'Nightly' } })
  expect((await admin.call(apiTokensApi.list, {})).rows[0].lastUsedAt).toBeInstanceOf(Date)
  expect(JSON.stringify([await app.db.apiToken.findMany(), entry])).not.toContain(script.token.slice(-20))

  const reader = await mint(admin, ['tournaments:read'])
  expect(await reader.attempt(tournamentsApi.create, cup)).toMatchObject({ refused: 'forbidden' })
})

test('a token with every scope touches no login and no token, as the OpenAPI document says', async () => {
  const script = await mint(
    admin,
    tokenArea.options.map((area) => `${area}:write`),
  )
  const { paths, components } = (await app.visitor().get('/api/docs/json')).body
  expect(components.securitySchemes.apiToken).toMatchObject({ type: 'http', scheme: 'bearer' })
  for (const [url, methods] of Object.entries(paths).filter(([url]) => url.startsWith(adminPrefix))) {
    const path = url.slice(adminPrefix.length)
    if (path === sessionApi.read.path) continue
    for (const [method, { security }] of Object.entries(methods)) {
      const { status } = await script.send({ method: method.toUpperCase(), path })
      expect.soft(status === 403, path).toBe(security === undefined)
      if (/staff|token|second-factor|log(in|out)|link|join|password/.test(path)) expect.soft(status, path).toBe(403)
    }
  }
})

test('a token follows its owner’s role, and dies for good when they are disabled', async () => {
  const owner = await hire(app, admin, 'moderator')
  const [id, script] = [await idOf(owner), await mint(owner, ['tournaments:write'])]
  await admin.call(staffApi.setRole, { id, role: 'viewer', reason })
  expect(await script.attempt(tournamentsApi.create, cup)).toEqual({ refused: 'forbidden' })
  await expect(mint(owner, ['tournaments:write'])).rejects.toThrow('forbidden')
  await script.call(tournamentsApi.list, {})
  for (const disabled of [true, false]) {
    await admin.call(staffApi.setDisabled, { id, disabled, reason })
    expect(await script.attempt(tournamentsApi.list, {})).toEqual(unauthenticated)
  }
})

test('a token expires, and is revoked by its owner or an admin, but by nobody else', async () => {
  const [owner, other] = [await hire(app, admin, 'viewer'), await hire(app, admin, 'moderator')]
  const [expired, ...revoked] = await Promise.all([1, 2, 3].map(() => mint(owner, ['audit:read'])))
  expect((await other.call(apiTokensApi.list, {})).total).toBe(0)
  expect(await other.attempt(apiTokensApi.revoke, { id: expired.id, reason })).toEqual({ refused: 'not_found' })
  await app.db.apiToken.update({ where: { id: expired.id }, data: { expiresAt: new Date() } })
  await owner.call(apiTokensApi.revoke, { id: revoked[0].id, reason })
  await admin.call(apiTokensApi.revoke, { id: revoked[1].id, reason })
  for (const script of [expired, ...revoked]) expect(await script.attempt(auditApi.list, {})).toEqual(unauthenticated)
})

test('a token for the settings cannot revert what a moderator did to the word filter', async () => {
  await admin.call(wordsApi.change, { blocked: 'scrub', allowed: '', reason })
  const [{ id }] = (await admin.call(settingsApi.history, {})).rows
  const script = await mint(admin, ['settings:write'])
  expect(await script.attempt(settingsApi.revert, { id, reason })).toMatchObject({ refused: 'forbidden' })
  expect(app.server.settings.words.blocked).toEqual(['scrub'])
})
