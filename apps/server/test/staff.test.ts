import { auditApi, sessionApi, staffApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sharedApp } from './fixture.ts'
import { adminLink, hire, newAdmin, newLogin, reason } from './staff.ts'

const hour = 3_600_000
const app = await sharedApp({ settings: { limits: { wrongPasswordsPerName: 3 } } })
const stranger = () => new StaffClient(app.url)
const whoIs = async (client) => (await client.call(sessionApi.read, {})).staff

function skipAhead(duration) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + duration, shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
}

const staffAtFirst = await app.db.staff.count()
const firstLink = adminLink(app)
const admin = await StaffClient.join(app.url, firstLink, newLogin())

test('there is no account until the link makes the first admin, and the link works once', async () => {
  expect(staffAtFirst).toBe(0)
  expect(await whoIs(admin)).toMatchObject({ role: 'admin' })
  await expect(StaffClient.join(app.url, firstLink, newLogin())).rejects.toThrow('link_spent')
})

test('the last admin can be neither demoted nor disabled', async () => {
  const { id } = await whoIs(admin)
  const refusal = { refused: 'conflict', detail: 'last_admin' }
  expect(await admin.attempt(staffApi.setRole, { id, role: 'viewer', reason })).toEqual(refusal)
  expect(await admin.attempt(staffApi.setDisabled, { id, disabled: true, reason })).toEqual(refusal)
  expect(await whoIs(admin)).toMatchObject({ role: 'admin' })
})

test('a link whose term was edited is refused', async () => {
  const edited = adminLink(app).replace(/#(\d+)\.\d/, '#$1.9')
  await expect(StaffClient.join(app.url, edited, newLogin())).rejects.toThrow('link_spent')
})

test('an invitation that two people use at once admits one, with its role', async () => {
  const { token } = await admin.call(staffApi.invite, { role: 'moderator', reason })
  const answers = await Promise.all([1, 2].map(() => stranger().attempt(sessionApi.join, { ...newLogin(), token })))
  expect(new Set(answers.map((answer) => answer.role ?? answer.detail))).toEqual(new Set(['link_spent', 'moderator']))
})

test('an invitation cannot take over a name, and is not spent by trying', async () => {
  const { token } = await admin.call(staffApi.invite, { role: 'viewer', reason })
  const name = (await whoIs(admin)).name.toUpperCase()
  expect(await stranger().attempt(sessionApi.join, { ...newLogin(), name, token })).toEqual({ refused: 'name_taken' })
  expect(await stranger().call(sessionApi.join, { ...newLogin(), token })).toMatchObject({ role: 'viewer' })
})

test('a withdrawn invitation admits nobody', async () => {
  const { token } = await admin.call(staffApi.invite, { role: 'viewer', reason: 'By mistake' })
  const { id } = (await admin.call(staffApi.invites, {})).rows.find((row) => row.reason === 'By mistake')
  await admin.call(staffApi.revoke, { id, reason })
  await expect(StaffClient.join(app.url, token, newLogin())).rejects.toThrow('link_spent')
})

test.each([
  ['the server’s own link', async () => adminLink(app)],
  ['an admin’s reset link', async (id) => (await admin.call(staffApi.resetPassword, { id, reason })).token],
])('%s replaces a lost password, and ends the old logins', async (_way, linkFor) => {
  const lost = newLogin()
  const before = await newAdmin(app, lost)
  const { id } = await whoIs(before)
  const found = { ...lost, password: 'another password' }
  await StaffClient.join(app.url, await linkFor(id), found)

  expect(await whoIs(before)).toBeNull()
  expect(await stranger().attempt(sessionApi.logIn, lost)).toEqual({ refused: 'wrong_password' })
  expect(await stranger().call(sessionApi.logIn, found)).toMatchObject({ id })
})

test('a new role, and being disabled, hold at once for an open login', async () => {
  const login = newLogin()
  const member = await hire(app, admin, 'admin', login)
  const { id } = await whoIs(member)
  await admin.call(staffApi.setRole, { id, role: 'viewer', reason })
  expect(await member.attempt(staffApi.list, {})).toEqual({ refused: 'forbidden' })

  await admin.call(staffApi.setDisabled, { id, disabled: true, reason })
  expect(await member.attempt(auditApi.list, {})).toEqual({ refused: 'unauthenticated' })
  expect(await member.attempt(sessionApi.logIn, login)).toEqual({ refused: 'wrong_password' })
})

test('logging out ends the login on the server', async () => {
  const member = await hire(app, admin, 'viewer')
  const copy = new StaffClient(app.url, member.cookie)
  await member.call(sessionApi.logOut, {})
  expect(await whoIs(copy)).toBeNull()
})

test('wrong passwords lock that name for a while, and no other', async () => {
  const [login, other] = [newLogin(), newLogin()]
  for (const each of [login, other]) await hire(app, admin, 'viewer', each)
  for (let tries = 0; tries < 3; tries++) {
    expect(await stranger().attempt(sessionApi.logIn, { ...login, password: 'a guess' })).toEqual({
      refused: 'wrong_password',
    })
  }
  expect(await stranger().attempt(sessionApi.logIn, login)).toMatchObject({ refused: 'rate_limited' })
  expect(await stranger().call(sessionApi.logIn, other)).toMatchObject({ name: other.name })
})

test('a login expires after 12 hours, and a link after 48', async () => {
  const { token } = await admin.call(staffApi.invite, { role: 'viewer', reason })
  const printed = adminLink(app)
  skipAhead(11 * hour)
  expect(await whoIs(admin)).not.toBeNull()
  skipAhead(hour)
  expect(await whoIs(admin)).toBeNull()
  expect(await stranger().call(sessionApi.readLink, { token })).toMatchObject({ role: 'viewer' })
  skipAhead(36 * hour)
  for (const link of [token, printed])
    await expect(StaffClient.join(app.url, link, newLogin())).rejects.toThrow('link_spent')
})
