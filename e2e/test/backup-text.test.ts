import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { playersApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { isRefusal } from '@seatkeeper/protocol'
import { runCommand, TestServer } from '@seatkeeper/testkit'
import fc from 'fast-check'
import { expect, onTestFinished } from 'vitest'
import { eventually, password, privateMatch, read, test } from './scenario.ts'

const awkward = fc.constantFrom(
  '\u2028',
  '\u2029',
  '\u0085',
  '\r',
  '\n',
  '\r\n',
  '\v',
  '\f',
  '\0',
  '\ufeff',
  '\\',
  '\\u0000',
  '"',
  '\ud83d',
  '😀',
)
const text = fc
  .array(fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 8 })), { maxLength: 12 })
  .map((parts) => `a${parts.join('')}z`)

test('any text that the product accepts comes back from a backup as it went in', async ({ join }) => {
  const folder = await mkdtemp(path(tmpdir(), 'seatkeeper-text-'))
  // Lines end at other characters from Node 24 on.
  const env = { SECRET: 'a key', SERVER_NODE: process.env.NODE_24 }
  const server = await TestServer.launch({ env, fresh: true, settings: { limits: { chatLinesPerMinute: 1000 } } })
  onTestFinished(() => server.close().then(() => rm(folder, { recursive: true })))
  const staff = await StaffClient.join(server.url, await server.adminLink(), { name: 'Root', password })
  const [ann, leaver] = await privateMatch(join, server)
  const post = ({ login }, method, route, body) =>
    fetch(server.url + route, {
      method,
      headers: { cookie: login.cookie, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })

  leaver.client.act({ type: 'leave_match' })
  const { id } = await eventually(async () => (await read(server, leaver, '/api/me/abandons')).items[0])
  const appeal = 'My train\u2028went into\u2029a tunnel'
  expect((await post(leaver, 'POST', `/api/penalties/${id}/appeal`, { text: appeal })).status).toBe(200)
  await fc.assert(
    fc.asyncProperty(text, async (typed) => {
      const answers = [
        await staff.attempt(playersApi.addNote, { id: ann.account, text: typed }),
        await ann.client.request({ type: 'chat', table: ann.view.board.id, text: typed }),
        await (await post(leaver, 'PATCH', '/api/me', { name: typed })).json(),
      ]
      for (const answer of answers.filter(isRefusal)) expect(answer.refused).toBe('malformed')
    }),
    { numRuns: 100 },
  )
  await server.stop()

  const rows = () =>
    server.query(
      `SELECT ${['Account', 'Appeal', 'AuditEntry', 'ChatLine', 'StaffNote'].map((table) => `(SELECT jsonb_agg(row ORDER BY id) FROM "${table}" row) AS "${table}"`).join()}`,
    )
  const [before] = await rows()
  expect(before.Appeal).toMatchObject([{ text: appeal }])
  expect(before.StaffNote.length).toBeGreaterThan(50)
  for (const command of [['backup'], ['restore', '--overwrite']]) {
    const { failed, stderr } = await runCommand(server.env, ...command, path(folder, 'club.gz'))
    expect(failed, stderr).toBe(false)
  }
  expect(await rows()).toEqual([before])
})
