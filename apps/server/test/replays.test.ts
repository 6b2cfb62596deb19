import { roomsApi } from '@seatkeeper/api/admin'
import { replay } from '@seatkeeper/api/replays'
import { hearts } from '@seatkeeper/hearts/rules'
import { apply } from '@seatkeeper/table'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { deal, leave, newcomers, patientSettings, playOut } from './matches.ts'
import { newAdmin } from './staff.ts'
import { password } from './visitor.ts'

const app = await sharedApp({ settings: patientSettings })
const admin = await newAdmin(app)

test('a replay opens only once the match is over, to its players and staff, and folds to the result', async () => {
  const [ada, ben, stranger] = await newcomers(app, 3)
  const id = await deal(app, 'casual', [ada, ben])
  const path = `/api/matches/${id}/replay`
  await leave(app, ben, id)
  const notOver = { refused: 'conflict', detail: 'not_over' }
  expect((await ben.visitor.get(path)).body).toEqual(notOver)
  expect(await admin.attempt(roomsApi.replay, { id })).toEqual(notOver)

  await playOut(app, [ada], id)
  await ben.visitor.post('/api/me/delete', { password })
  expect((await stranger.visitor.get(path)).status).toBe(404)
  const { steps } = await ada.visitor.read(path, replay)
  expect(await admin.call(roomsApi.replay, { id })).toEqual({ steps })
  expect(JSON.stringify(steps)).not.toContain(ada.page)

  const { board } = steps.reduce((state, step) => apply(hearts, state, { ...step, notes: [] }), null)
  const { score } = await app.db.participant.findFirst({ where: { tableId: id, accountId: ada.account } })
  expect(board.phase.ending.standings[0].score).toBe(score)
  expect(board.seats[1].name).toBe('Deleted player')
})
