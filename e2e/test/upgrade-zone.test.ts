import { sanctionsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { createTestDatabase, postgresUrl, TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished } from 'vitest'
import { firstRelease, hasFirstRelease } from '../hosts/first-release.ts'
import { eventually, password, rankedMatch, test } from './scenario.ts'

test.skipIf(!postgresUrl || !hasFirstRelease)(
  'on PostgreSQL in Tokyo, every time that release 0.1.0 stored is the true one after the upgrade',
  { timeout: 600_000 },
  async ({ join }) => {
    const database = await createTestDatabase()
    await database.query(`ALTER DATABASE ${new URL(database.url).pathname.slice(1)} SET timezone = 'Asia/Tokyo'`)
    const server = await TestServer.launch({ databaseUrl: database.url, program: firstRelease() })
    onTestFinished(() => server.close().then(() => database.drop()))
    const staff = await StaffClient.join(server.url, await server.adminLink(), { name: 'Root', password })
    const [leaver, talker] = await rankedMatch(join, server)
    await talker.client.request({ type: 'chat', table: talker.view.board.id, text: 'Hello' })
    await staff.call(sanctionsApi.impose, { id: talker.account, kind: 'mute', duration: 1_800_000, reason: 'A test' })
    leaver.client.act({ type: 'leave_match' })
    await eventually(async () => (await database.query('SELECT FROM "Penalty"')).length > 0)
    await server.stop()

    /** The columns that hold a time more than an hour from now. */
    async function farOff() {
      const columns =
        await database.query(`SELECT table_name AS name, column_name AS field FROM information_schema.columns
        WHERE table_schema = 'public' AND data_type LIKE 'timestamp%' AND table_name NOT IN ('Statistic', 'StaffLogin')
          AND column_name <> 'countsUntil'`)
      const queries = columns
        .map(({ name, field }) => [String(name), String(field)])
        .map(
          ([name, field]) =>
            `SELECT '${name}.${field}' AS name FROM "${name}" WHERE abs(extract(epoch FROM "${field}" - now())) > 3600`,
        )
      return (await database.query(queries.join(' UNION '))).map(({ name }) => name)
    }
    expect(await farOff()).toEqual(expect.arrayContaining(['Account.createdAt', 'AuditEntry.at', 'Sanction.endsAt']))
    await server.start()
    expect(await farOff()).toEqual([])
    await talker.until(() => talker.isSettled)
    expect(await talker.client.request({ type: 'chat', table: talker.view.board.id, text: 'Hi' })).toEqual({
      refused: 'muted',
    })
    expect(await leaver.client.request({ type: 'join_queue', mode: 'ranked' })).toEqual({ refused: 'banned' })
    await expect(database.query('DELETE FROM "AuditEntry"')).rejects.toThrow('cannot be changed')
  },
)
