import {
  apiTokensApi,
  auditApi,
  secondFactorApi,
  secondFactorSetting,
  sessionApi,
  settingsApi,
  staffApi,
} from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { Secret, URI } from 'otpauth'
import { expect, onTestFinished, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { adminLink, hire, newAdmin, newLogin, reason } from './staff.ts'

const app = await sharedApp({ engine: 'embedded', settings: { limits: { wrongPasswordsPerName: 4 } } })
const stranger = () => new StaffClient(app.url)
const logIn = (login, code) => stranger().attempt(sessionApi.logIn, { ...login, code })
const wrongCode = { refused: 'wrong_password', detail: 'wrong_code' }
const requiring = (is) => ({ changes: { [secondFactorSetting]: is }, reason })

async function enrol(client) {
  const { key, uri } = await client.call(secondFactorApi.begin, {})
  const phone = URI.parse(uri)
  const first = phone.generate()
  const { recoveryCodes } = await client.call(secondFactorApi.confirm, { code: first })
  return { key, first, next: () => phone.generate({ timestamp: Date.now() + 30_000 }), recoveryCodes }
}

async function enrolledAdmin() {
  const login = newLogin()
  const client = await newAdmin(app, login)
  const { staff } = await client.call(sessionApi.read, {})
  return { login, client, id: staff.id, ...(await enrol(client)) }
}

test('a login needs a code, which works once, however it is spaced', async () => {
  const { login, first, next } = await enrolledAdmin()
  expect(await logIn(login)).toEqual({ refused: 'unauthenticated', detail: 'code_required' })
  expect(await logIn({ ...login, password: 'a guess' }, next())).toEqual({ refused: 'wrong_password' })
  expect(await logIn(login, first)).toEqual(wrongCode)
  const spaced = next().replace(/(...)(...)/, ' $1 $2 ')
  const answers = await Promise.all([logIn(login, spaced), logIn(login, spaced)])
  expect(new Set(answers.map((answer) => answer.role ?? answer.detail))).toEqual(new Set(['admin', 'wrong_code']))
})

test('a key that is not confirmed asks for nothing and is not given twice, and confirming ends the other logins', async () => {
  const login = newLogin()
  const client = await newAdmin(app, login)
  const { key } = await client.call(secondFactorApi.begin, {})
  const other = stranger()
  await other.call(sessionApi.logIn, login)
  expect((await enrol(client)).key).not.toBe(key)
  expect((await other.call(sessionApi.read, {})).staff).toBeNull()
  expect(await client.attempt(secondFactorApi.begin, {})).toMatchObject({ detail: 'already_enrolled' })
})

test('a recovery code works once, new ones replace the old, and the database holds no secret in the clear', async () => {
  const { login, client, id, key, recoveryCodes } = await enrolledAdmin()
  const row = await app.db.secondFactor.findUniqueOrThrow({ where: { staffId: id } })
  expect(Buffer.from(row.sealedSecret).includes(Buffer.from(Secret.fromBase32(key).bytes))).toBe(false)
  expect(row.recoveryCodeHashes.join()).not.toContain(recoveryCodes[0].slice(0, 9))

  expect(await logIn(login, recoveryCodes[0].toLowerCase().replaceAll('-', ' '))).toMatchObject({ id })
  expect(await logIn(login, recoveryCodes[0])).toEqual(wrongCode)
  expect(await client.call(secondFactorApi.read, {})).toMatchObject({ enabled: true, recoveryCodesLeft: 9 })
  expect((await client.call(auditApi.list, { staff: id })).rows[0].action).toBe('second_factor_recover')

  const renewed = await client.call(secondFactorApi.renewCodes, { code: recoveryCodes[1] })
  expect(await client.attempt(secondFactorApi.remove, { code: recoveryCodes[2] })).toEqual(wrongCode)
  await client.call(secondFactorApi.remove, { code: renewed.recoveryCodes[0] })
  expect(await logIn(login)).toMatchObject({ id })
})

test('an admin cannot shed their second factor by resetting their own password', async () => {
  const { client, id } = await enrolledAdmin()
  expect(await client.attempt(staffApi.resetPassword, { id, reason })).toMatchObject({ detail: 'own_reset' })
})

test.each([
  ['an invitation', staffApi.invite, async () => ({ role: 'admin' })],
  ['a reset link', staffApi.resetPassword, async () => ({ id: (await enrolledAdmin()).id })],
  ['an API token', apiTokensApi.create, async () => ({ name: 'Script', scopes: ['audit:read'] })],
])('an open login is not enough to make %s', async (_what, endpoint, makeInput) => {
  const { client, first, next } = await enrolledAdmin()
  const input = { ...(await makeInput()), reason }
  expect(await client.attempt(endpoint, input)).toEqual({ refused: 'unauthenticated', detail: 'code_required' })
  expect(await client.attempt(endpoint, { ...input, code: first })).toEqual(wrongCode)
  const code = next()
  expect(await client.attempt(endpoint, { ...input, code })).toHaveProperty('token')
  expect(await client.attempt(endpoint, { ...input, code })).toEqual(wrongCode)
})

test('wrong codes are limited', async () => {
  const { login, first, next } = await enrolledAdmin()
  for (let tries = 0; tries < 4; tries++) expect(await logIn(login, first)).toEqual(wrongCode)
  expect(await logIn(login, next())).toEqual({ refused: 'rate_limited' })
})

test.each([
  ['the server’s own link', async () => adminLink(app)],
  ['a reset link', async (id) => (await (await newAdmin(app)).call(staffApi.resetPassword, { id, reason })).token],
])('%s lets in a member who has lost their phone', async (_way, linkFor) => {
  const { login, id } = await enrolledAdmin()
  const back = await StaffClient.join(app.url, await linkFor(id), login)
  expect(await back.call(secondFactorApi.read, {})).toMatchObject({ enabled: false, recoveryCodesLeft: 0 })
})

test('only an admin who has one can require it, and then a member without one can only enrol', async () => {
  const admin = await newAdmin(app)
  const login = newLogin()
  const before = await hire(app, admin, 'moderator', login)
  const tokenOf = async (owner, scopes, code?) =>
    StaffClient.withToken(
      app.url,
      (await owner.call(apiTokensApi.create, { name: 'Script', scopes, reason, code })).token,
    )
  const script = await tokenOf(before, ['audit:read'])
  expect(await admin.attempt(settingsApi.change, requiring(true))).toMatchObject({ detail: 'enrol_first' })
  const { next, recoveryCodes } = await enrol(admin)
  await admin.call(settingsApi.change, requiring(true))
  onTestFinished(() => admin.call(settingsApi.change, requiring(false)))

  const loggedIn = stranger()
  await loggedIn.call(sessionApi.logIn, login)
  const { token } = await admin.call(staffApi.invite, { role: 'admin', reason, code: recoveryCodes[0] })
  const invited = await StaffClient.join(app.url, token, newLogin())
  for (const client of [before, script, loggedIn, invited, await newAdmin(app)]) {
    expect(await client.attempt(auditApi.list, {})).toEqual({ refused: 'forbidden', detail: 'must_enrol' })
    expect(await client.call(sessionApi.read, {})).toMatchObject({ mustEnrol: true })
  }
  await enrol(loggedIn)
  await loggedIn.call(auditApi.list, {})
  // Whoever had only the password could have made it.
  expect(await script.attempt(auditApi.list, {})).toEqual({ refused: 'unauthenticated' })

  const adminsScript = await tokenOf(admin, ['settings:write'], next())
  const [{ id }] = (await admin.call(settingsApi.history, {})).rows
  expect(await adminsScript.attempt(settingsApi.revert, { id, reason })).toMatchObject({ detail: 'closed_to_tokens' })
  expect(app.server.settings.console.requireSecondFactor).toBe(true)
})
