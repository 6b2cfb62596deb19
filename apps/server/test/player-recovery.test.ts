import { randomUUID } from 'node:crypto'
import { accountExport, loginList } from '@seatkeeper/api/accounts'
import { playersApi } from '@seatkeeper/api/admin'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { eventually, RawSocket } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'
import { password } from './visitor.ts'

const app = await sharedApp({ settings: { limits: { wrongPasswordsPerName: 3 } } })
const wrongCode = { refused: 'wrong_password', detail: 'wrong_code' }
const newPassword = 'another password'

async function registered() {
  const visitor = app.visitor()
  const { body } = await visitor.post('/api/register', { name: randomUUID().slice(0, 8), password })
  return { visitor, ...body }
}
const recover = async (name, code, visitor = app.visitor()) =>
  (await visitor.post('/api/recover', { name, code, password: newPassword })).body

test('the code from registering sets a new password once, ends the other logins, and gives a new code', async () => {
  const { visitor, id, name, recoveryCode } = await registered()
  const line = await RawSocket.open(app.url, visitor)
  const [one, other] = [app.visitor(), app.visitor()]
  const typed = ` ${recoveryCode.toLowerCase().replaceAll('-', ' ')} `
  const answers = await Promise.all([recover(name, typed, one), recover(name, typed, other)])
  expect(answers).toEqual(expect.arrayContaining([wrongCode, expect.objectContaining({ id })]))
  await eventually(() => !line.socket.connected)
  expect((await visitor.get('/api/me')).status).toBe(401)
  expect((await (answers[0].id ? one : other).get('/api/me')).body).toMatchObject({ id })
  expect((await app.visitor().post('/api/login', { name, password: newPassword })).status).toBe(200)
  expect(await recover(name, answers.find((answer) => answer.id).recoveryCode)).toMatchObject({ id })
})

test('wrong codes are limited, apart from wrong passwords', async () => {
  const [forgetful, guessed] = [await registered(), await registered()]
  for (let tries = 0; tries < 3; tries++) {
    await app.visitor().post('/api/login', { name: forgetful.name, password: 'a guess' })
    expect(await recover(guessed.name, forgetful.recoveryCode)).toEqual(wrongCode)
  }
  expect(await recover(guessed.name, guessed.recoveryCode)).toEqual({ refused: 'rate_limited' })
  expect(await recover(forgetful.name, forgetful.recoveryCode)).toMatchObject({ id: forgetful.id })
})

test('a new code needs the password and replaces the old, and an admin’s reset or a deletion ends it', async () => {
  const { visitor, id, name, recoveryCode } = await registered()
  expect((await visitor.post('/api/me/recovery-code', { password: 'a guess' })).status).toBe(401)
  const { body: made } = await visitor.post('/api/me/recovery-code', { password })
  expect(await recover(name, recoveryCode)).toEqual(wrongCode)
  await (await newAdmin(app)).call(playersApi.resetPassword, { id, reason })
  for (const code of [made.recoveryCode, '']) expect(await recover(name, code)).toEqual(wrongCode)

  const leaving = await registered()
  await leaving.visitor.post('/api/me/delete', { password })
  expect(await app.db.account.findUnique({ where: { id: leaving.id } })).toMatchObject({ recoveryCodeHash: null })
})

test('a player sees their logins, and ending one disconnects it, which a stranger cannot do', async () => {
  const { visitor, name } = await registered()
  const phone = app.visitor()
  const agent = 'Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0'
  await phone.send('POST', '/api/login', { name, password }, { 'user-agent': agent })
  const [{ id }] = await visitor.read('/api/me/logins', loginList)
  const yesterday = Date.now() - 86_400_000
  await app.db.login.update({ where: { id }, data: { createdAt: new Date(yesterday) } })
  const line = await RawSocket.open(app.url, phone)
  const [own, listed] = await visitor.read('/api/me/logins', loginList)
  expect([own, listed]).toMatchObject([{ isCurrent: true }, { browser: 'Firefox · Android', firstUsedAt: yesterday }])
  expect(listed.lastUsedAt).toBeGreaterThanOrEqual(own.firstUsedAt)
  expect((await visitor.read('/api/me/export', accountExport)).logins).toHaveLength(2)

  await (await registered()).visitor.send('DELETE', `/api/me/logins/${id}`)
  expect((await phone.get('/api/me')).status).toBe(200)
  await visitor.send('DELETE', `/api/me/logins/${id}`)
  await eventually(() => !line.socket.connected)
  expect((await phone.get('/api/me')).status).toBe(401)
})
