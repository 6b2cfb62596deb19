import { invitationsApi } from '@seatkeeper/api/admin'
import { expect, test } from 'vitest'
import { guardRoutes } from '../src/club/admission/guard.ts'
import { createApi } from '../src/platform/http/create-api.ts'
import { lanAddresses } from '../src/platform/http/lan.ts'
import { sharedApp } from './fixture.ts'
import { RawSocket } from './raw-socket.ts'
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
  expect(await (await RawSocket.open(app.url, visitor)).restore()).toEqual({ kind: 'lobby' })
})

test('a name that is taken spends no place, and leaves no guest who can play', async () => {
  await register('Ben', await invite(1))
  const [code, visitor] = [await invite(1), app.visitor()]
  expect((await register('BEN', code, visitor)).body).toEqual({ refused: 'name_taken' })
  expect((await visitor.post('/api/session')).body).toEqual({ refused: 'guests_disabled' })
  await expect(RawSocket.open(app.url, visitor)).rejects.toThrow('unauthenticated')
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

const { paths } = (await app.visitor().get('/api/docs/json')).body
const routes = Object.entries(paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
)

/** The ways in, and what says nothing about the club. */
const openRoutes = [
  'GET /api/admin/session',
  'GET /api/demo',
  'GET /api/site',
  'GET /api/site/rules',
  'GET /healthz',
  'GET /readyz',
  'POST /api/admin/join',
  'POST /api/admin/link',
  'POST /api/admin/login',
  'POST /api/admin/logout',
  'POST /api/login',
  'POST /api/logout',
  'POST /api/register',
  'POST /api/recover',
]

/** A guest from before the door was closed. */
async function formerGuest() {
  const visitor = app.visitor()
  await register('Taken', await invite(1))
  await register('Taken', await invite(1), visitor)
  expect(visitor.cookie).not.toBe('')
  return visitor
}

test.each([
  ['a stranger', async () => app.visitor()],
  ['a guest', formerGuest],
])('%s is refused by every route in the API’s description that is not listed as open', async (_, arrive) => {
  const { cookie } = await arrive()
  const answered = []
  // Logging out comes last.
  for (const route of routes.toSorted((a, b) => +a.includes('logout') - +b.includes('logout'))) {
    const [method, path] = route.split(' ')
    const body = method === 'GET' ? undefined : {}
    const { status } = await app.visitor().send(method, path.replace(/{\w+}/, 'an-id'), body, { cookie })
    if (status !== 401 && status !== 403) answered.push(route)
  }
  expect(routes.length).toBeGreaterThan(90)
  expect(new Set(answered)).toEqual(new Set(openRoutes))
})

test('a route that says nothing of who may call it is closed', async () => {
  const api = await createApi(app.server)
  guardRoutes(api, app.server.door, app.server.logins)
  api.get('/api/forgotten', async () => ({ secret: true }))
  expect((await api.inject('/api/forgotten')).json()).toEqual({ refused: 'unauthenticated' })
})

test('a stranger gets no socket, and so can ask nothing over one', async () => {
  await expect(RawSocket.open(app.url, app.visitor())).rejects.toThrow('unauthenticated')
})
