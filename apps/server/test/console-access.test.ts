import { adminPrefix, sessionApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { describe, expect, test } from 'vitest'
import { serveStaff } from '../src/club/staff/serve-staff.ts'
import { createApi } from '../src/platform/http/create-api.ts'
import { sharedApp } from './fixture.ts'
import { eventually, RawSocket } from './raw-socket.ts'
import { hire, newAdmin } from './staff.ts'

/** The least caller of each route, written apart from the routes' own declarations so that it can disagree. */
// biome-ignore format: a table
const rules = {
  anonymous: ['GET /session', 'POST /login', 'POST /logout', 'POST /link', 'POST /join'],
  viewer: [
    'GET /overview', 'GET /drops', 'GET /troubles', 'GET /policy', 'GET /inbox', 'GET /appeals', 'GET /appeal', 'GET /staff/names',
    'GET /rooms', 'GET /rooms/ended', 'GET /room',
    'GET /abandons', 'GET /abandons.csv', 'GET /abandon', 'GET /audit', 'GET /audit.csv',
    'GET /penalties', 'GET /penalties.csv', 'GET /penalties/range', 'GET /sanctions', 'GET /sanctions.csv',
    'GET /players', 'GET /player', 'GET /player/matches', 'GET /player/ledger', 'GET /player/absences',
    'GET /player/notes', 'GET /nodes', 'GET /reports', 'GET /report', 'GET /invitations', 'GET /room/replay',
    'GET /tournaments', 'GET /tournament', 'GET /settings', 'GET /settings/history',
    'GET /tournament.csv', 'GET /series', 'GET /seasons', 'GET /season', 'GET /season.csv',
    'GET /tokens', 'POST /tokens/create', 'POST /tokens/revoke', 'GET /second-factor',
    'POST /second-factor/begin', 'POST /second-factor/confirm', 'POST /second-factor/codes', 'POST /second-factor/remove',
    'GET /replies', 'GET /words', 'GET /words/trial', 'GET /browser-restrictions', 'GET /player/related',
    'GET /patterns/pairs', 'GET /patterns/slow-players',
  ],
  moderator: [
    'POST /reports/claim', 'POST /replies/save', 'POST /replies/delete', 'POST /words/change',
    'POST /raid/start', 'POST /raid/end', 'POST /sanctions/impose-several', 'POST /browser-restrictions/free',
    'POST /announce', 'POST /appeals/claim', 'POST /appeals/decide',
    'POST /room/pause', 'POST /room/resume', 'POST /room/message', 'POST /room/kick', 'POST /room/void',
    'POST /penalties/pardon', 'POST /penalties/pardon-range', 'POST /sanctions/impose', 'POST /sanctions/lift',
    'POST /player/note', 'POST /player/rename', 'POST /reports/decide',
    'POST /invitations/create', 'POST /invitations/revoke',
    'POST /tournaments/create', 'POST /tournaments/start', 'POST /tournaments/cancel',
    'POST /series/create', 'POST /series/change', 'POST /series/status', 'POST /series/skip',
    'POST /seasons/create', 'POST /seasons/change', 'POST /seasons/remove',
  ],
  admin: [
    'GET /health', 'GET /health/time', 'GET /backups', 'GET /backups/schedule', 'POST /backups/start',
    'GET /webhooks', 'GET /webhooks/deliveries', 'POST /webhooks/create', 'POST /webhooks/remove', 'POST /webhooks/test',
    'POST /player/reset-password', 'POST /nodes/drain',
    'GET /staff', 'GET /staff/invites', 'POST /staff/invite', 'POST /staff/revoke', 'POST /staff/reset',
    'POST /staff/role', 'POST /staff/disabled',
    'POST /settings/preview', 'POST /settings/change', 'POST /settings/revert', 'POST /maintenance/plan', 'POST /maintenance/end',
  ],
}

const app = await sharedApp()
const admin = await newAdmin(app)
const player = app.visitor()
await player.register()

const { paths } = (await player.get('/api/docs/json')).body
const served = Object.entries(paths)
  .filter(([path]) => path.startsWith(adminPrefix))
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      route: `${method.toUpperCase()} ${path.slice(adminPrefix.length)}`,
      required: operation.requestBody?.content['application/json'].schema.required ?? [],
    })),
  )

test('every route that is served has a rule here', () => {
  expect(served.map(({ route }) => route).sort()).toEqual(Object.values(rules).flat().sort())
})

test('a route that does not say who may call it stops the server from starting', async () => {
  const api = await createApi(app.server)
  serveStaff(api, app.server)
  expect(() => api.get(`${adminPrefix}/new`, () => ({}))).toThrow('does not say who may call it')
  await api.close()
})

test('every staff action requires a reason, but for a note, which is its own, a preview, and one’s own second factor', () => {
  const actions = served.filter(({ route }) => route.startsWith('POST') && !rules.anonymous.includes(route))
  const unreasoned = actions.filter(({ required }) => !required.includes('reason'))
  const ownFactor = ['begin', 'confirm', 'codes', 'remove'].map((step) => `POST /second-factor/${step}`)
  expect(unreasoned.map(({ route }) => route)).toEqual([...ownFactor, 'POST /player/note', 'POST /settings/preview'])
})

const asStaffCookie = player.cookie.replace(/^[^=]+/, 'seatkeeper_staff')

describe.each([
  ['anonymous', 'anonymous', 401, async () => new StaffClient(app.url)],
  ['a player', 'anonymous', 401, async () => new StaffClient(app.url, `${player.cookie}; ${asStaffCookie}`)],
  ['a viewer', 'viewer', 403, () => hire(app, admin, 'viewer')],
  ['a moderator', 'moderator', 403, () => hire(app, admin, 'moderator')],
  ['an admin', 'admin', 403, () => hire(app, admin, 'admin')],
])('as %s', (_who, rank, refusedWith, enter) => {
  test('each route admits or refuses as its rule says', async () => {
    const { cookie } = await enter()
    const ranks = Object.keys(rules)
    const allowed = Object.values(rules)
      .slice(0, ranks.indexOf(rank) + 1)
      .flat()
    const logsOut = ({ route }) => Number(route.endsWith(sessionApi.logOut.path))
    for (const { route } of served.toSorted((a, b) => logsOut(a) - logsOut(b))) {
      const [method, path] = route.split(' ')
      const { status } = await new StaffClient(app.url, cookie).send({ method, path })
      // Nothing is sent with it, so a route that needs input finds it malformed.
      expect.soft(allowed.includes(route) ? [200, 400] : [refusedWith], route).toContain(status)
    }
  })
})

test('a staff login opens no socket and no player’s account', async () => {
  const line = new RawSocket(app.url, { cookie: admin.cookie })
  expect(await eventually(() => line.rejection)).toBe('unauthenticated')
  expect((await fetch(`${app.url}/api/me`, { headers: { cookie: admin.cookie } })).status).toBe(401)
})
