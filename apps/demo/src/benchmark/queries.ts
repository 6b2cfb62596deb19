import {
  abandonsApi,
  appealsApi,
  auditApi,
  type Endpoint,
  inboxApi,
  overviewApi,
  penaltiesApi,
  playersApi,
  roomsApi,
  sanctionsApi,
} from '@seatkeeper/api/admin'

export type Query = [Endpoint, object?]

/** What each page asks, plainly and at its worst: a search that everyone matches, another order, a late page. */
export function queriesAbout(player: string, abandon: string): Query[] {
  const everyone = { player: 'player' }
  const one = { player: 'player 1234' }
  const lastHours = { from: new Date(Date.now() - 86_400_000).toISOString(), to: new Date().toISOString() }
  const lists = [abandonsApi.list, penaltiesApi.list, sanctionsApi.list, appealsApi.list, playersApi.list]
  const records = [playersApi.read, playersApi.matches, playersApi.ledger, playersApi.absences, playersApi.notes]
  return [
    ...lists.flatMap((list) => [{}, one, everyone, { player }, { page: 190 }].map((input): Query => [list, input])),
    ...records.map((endpoint): Query => [endpoint, { id: player }]),
    [overviewApi.read, { range: '1h' }],
    [overviewApi.read, { range: '7d' }],
    [inboxApi.counts],
    [appealsApi.list, { state: 'open' }],
    [appealsApi.read, { id: abandon }],
    [roomsApi.list],
    [roomsApi.ended, { status: 'finished' }],
    [abandonsApi.read, { id: abandon }],
    [abandonsApi.list, { mode: 'ranked', cause: 'total', kind: 'counted', ...lastHours }],
    [abandonsApi.list, { sort: 'kind' }],
    [abandonsApi.list, { page: 1100 }],
    [penaltiesApi.list, { state: 'past', sort: 'deducted' }],
    [penaltiesApi.previewRange, lastHours],
    [playersApi.list, { sort: 'name' }],
    // The audit log refuses a search that more than 2,000 players match; this one has 1,111.
    ...[{}, one, { player: 'player 12' }, { player }, { page: 1100 }].map((input): Query => [auditApi.list, input]),
    [auditApi.list, { sort: 'staffName' }],
  ]
}
