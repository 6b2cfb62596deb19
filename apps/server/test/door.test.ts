import { invitationsApi } from '@seatkeeper/protocol/admin'
import { expect, test } from 'vitest'
import { lanAddresses } from '../src/http/lan.ts'
import { sharedApp } from './fixture.ts'
import { Line } from './line.ts'
import { newAdmin, reason } from './staff.ts'
import { password } from './visitor.ts'

const app = await sharedApp({ settings: { door: { registration: 'invite-only', guests: false } } })
const admin = await newAdmin(app)

const invite = async (places, why = reason) =>
  (await admin.call(invitationsApi.create, { places, days: 1, reason: why })).code
const register = (name, invitation?, visitor = app.visitor()) =>
  visitor.post('/api/register', { name, password, invitation })

test('with guests off and no invitation, a visitor gets no account', async () => {
  const accounts = await app.db.account.count()
  expect((await app.visitor().post('/api/session')).body).toEqual({ refused: 'guests_disabled' })
  for (const invitation of [undefined, '', 'a guess']) {
    expect((await register('Eve', invitation)).body).toEqual({ refused: 'invite_required' })
  }
  expect(await app.db.account.count()).toBe(accounts)
})

test('an invitation, pasted as its whole link, lets a player register and connect', async () => {
  const visitor = app.visitor()
  const answer = await register('Ada', ` ${app.url}/register#${await invite(1)}\n`, visitor)
  expect(answer.body).toMatchObject({ name: 'Ada', registered: true })
  expect((await visitor.post('/api/session')).status).toBe(200)
  expect(await (await Line.open(app.url, visitor)).restore()).toEqual({ kind: 'lobby' })
})

test('a name that is taken spends no place, and leaves no guest who can play', async () => {
  await register('Ben', await invite(1))
  const [code, visitor] = [await invite(1), app.visitor()]
  expect((await register('BEN', code, visitor)).body).toEqual({ refused: 'name_taken' })
  expect((await visitor.post('/api/session')).body).toEqual({ refused: 'guests_disabled' })
  await expect(Line.open(app.url, visitor)).rejects.toThrow('unauthenticated')
  expect((await register('Benedict', code, visitor)).status).toBe(200)
})

test('five who race for two places get two', async () => {
  const code = await invite(2)
  const answers = await Promise.all([1, 2, 3, 4, 5].map((racer) => register(`Racer ${racer}`, code)))
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(2)
})

test('a withdrawn or expired invitation admits nobody', async () => {
  const codes = [await invite(9, 'Withdrawn'), await invite(9, 'Expired')]
  const { rows } = await admin.call(invitationsApi.list, {})
  await admin.call(invitationsApi.revoke, { id: rows.find((row) => row.reason === 'Withdrawn').id, reason })
  await app.db.invitation.updateMany({ where: { reason: 'Expired' }, data: { expiresAt: new Date(0) } })
  for (const code of codes) expect((await register('Late', code)).body).toEqual({ refused: 'invite_required' })
})

test('phones are offered the home network’s address first, and none while only loopback is open', () => {
  const interfaces = {
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    docker: [{ family: 'IPv4', internal: false, address: '172.17.0.1' }],
    wifi: [
      { family: 'IPv6', internal: false, address: 'fe80::1' },
      { family: 'IPv4', internal: false, address: '192.168.1.7' },
    ],
  }
  expect(lanAddresses({ address: '0.0.0.0', port: 3000 }, interfaces)).toEqual([
    'http://192.168.1.7:3000',
    'http://172.17.0.1:3000',
  ])
  expect(lanAddresses({ address: '127.0.0.1', port: 3000 }, interfaces)).toEqual([])
})
