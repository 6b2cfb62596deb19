import { clubRequest } from '@seatkeeper/api'
import { clientMessage, id } from '@seatkeeper/protocol'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { sharedApp } from './fixture.ts'
import { near } from './near-schema.ts'
import { arrive, RawSocket } from './raw-socket.ts'
import { leaver, newAdmin } from './staff.ts'

const many = 1_000_000
const limits = { messagesPerSecond: many, wrongCodesPerAddress: many, wrongPasswordsPerAddress: many }
const app = await sharedApp({ settings: { heartbeat: { timeout: '10m' }, limits } })
const { paths } = (await app.visitor().get('/api/docs/json')).body

const depth = Number(process.env.FUZZ_DEPTH ?? 1)

const query = (values) =>
  Object.entries(values)
    .map(
      ([name, value]) =>
        `${name}=${encodeURIComponent(String(JSON.stringify(value)).replace(/^"|"$/g, '').replaceAll('\\u0000', '\0'))}`,
    )
    .join('&')

function requestsTo(path, { parameters = [], requestBody }, known) {
  const placed = (where) => parameters.filter((parameter) => parameter.in === where)
  const shape = (where) => ({
    type: 'object',
    properties: Object.fromEntries(placed(where).map(({ name, schema }) => [name, schema])),
    required: placed(where).flatMap(({ name, required }) => (required ? name : [])),
  })
  const body = requestBody?.content['application/json']?.schema
  return fc
    .tuple(near(shape('path'), known), near(shape('query'), known), body ? near(body, known) : fc.constant(undefined))
    .map(([segments, search, body]) => ({
      url: `${path.replace(/\{(\w+)\}/g, (_, name) => query({ '': segments?.[name] }).slice(1))}?${query(search ?? {})}`,
      body,
    }))
}

test('no route answers arbitrary input with an error of its own', { timeout: depth * 120_000 }, async () => {
  const { id: penalty, table, player } = await leaver(app)
  const { abandonId } = await app.db.penalty.findUniqueOrThrow({ where: { id: penalty } })
  const known = [penalty, abandonId, table, player.account].filter(Boolean)
  const statuses = new Set()

  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      // A route may end its caller's login.
      const visitor = app.visitor()
      const cookie = path.startsWith('/api/admin')
        ? (await newAdmin(app)).cookie
        : await visitor.register().then(() => visitor.cookie)
      const isAnswered = async ({ url, body }) => {
        const { status } = await visitor.send(method.toUpperCase(), url, body, { cookie })
        statuses.add(status)
        expect(status, `${method} ${url}`).toBeLessThan(500)
      }
      await fc.assert(fc.asyncProperty(requestsTo(path, operation, known), isAnswered), { numRuns: 15 * depth })
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]))
})

test('no socket message harms the server or a table', { timeout: depth * 120_000 }, async () => {
  const errors = []
  app.server.activity.on('error', (event) => errors.push(event))
  const refusals = new Set()
  const withClubRequests = z.union([
    ...clientMessage.options,
    z.object({ type: z.literal('request'), id, request: clubRequest }),
  ])
  const schema = z.toJSONSchema(withClubRequests, { io: 'input', unrepresentable: 'any' })

  for (const withBots of [true, false]) {
    let line = await arrive(app)
    const { visitor } = line
    const table = await line.sitBy({ type: 'create_table', withBots })
    let number = 0
    const isHarmless = async (message) => {
      const { type, ...payload } = message ?? {}
      // Otherwise nearly every command would be turned away before it reached the table.
      const { command } = payload
      if (command?.action) payload.command = { ...command, table, client: line.page, number: ++number }
      line.socket.emit(typeof type === 'string' && !/connect|Listener/.test(type) ? type : 'x', payload)
      // A page that says that it is closing loses its socket, as it should.
      if (clientMessage.safeParse(message).data?.closing) line = await RawSocket.open(app.url, visitor)
      await line.restore('load')
      for (const answer of line.received.splice(0)) refusals.add((answer.refusal ?? answer.reply)?.refused)
      expect(errors).toEqual([])
      expect(refusals).not.toContain('server_error')
    }
    await fc.assert(fc.asyncProperty(near(schema, [table]), isHarmless), { numRuns: 200 * depth })
  }
  expect([...refusals]).toEqual(expect.arrayContaining(['malformed', 'wrong_phase', 'no_such_table']))
})
