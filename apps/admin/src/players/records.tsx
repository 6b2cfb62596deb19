import { playersApi } from '@seatkeeper/protocol/admin'
import { moveName } from '../abandons/entries.ts'
import { duration, signed } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { PlayerLink, ReplayLink, RoomLink, When } from '../ui/cells.tsx'
import { ChoiceFilter, TimeFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { text } from './text.ts'

export const Matches = ({ id }: { id: string }) => (
  <ListTable
    endpoint={playersApi.matches}
    fixed={{ id }}
    empty={text.nothing}
    columns={[
      { title: words.when, sort: 'at', cell: (row) => <When at={row.at} /> },
      { title: words.table, cell: (row) => <RoomLink id={row.table} /> },
      { title: words.mode, cell: (row) => words.modes[row.mode] },
      { title: text.outcome, cell: (row) => text.outcomes[row.outcome] },
      { title: text.place, cell: (row) => row.place ?? '—' },
      { title: text.score, cell: (row) => row.score ?? '—' },
      { title: words.rating, cell: (row) => (row.ratingDelta === null ? '—' : signed(row.ratingDelta)) },
      { title: text.others, cell: (row) => row.others.join(', ') },
      { title: words.replay, cell: (row) => row.outcome !== 'playing' && <ReplayLink id={row.table} /> },
    ]}
  />
)

export const Ledger = ({ id }: { id: string }) => (
  <ListTable
    endpoint={playersApi.ledger}
    fixed={{ id }}
    empty={text.nothing}
    columns={[
      { title: words.when, sort: 'at', cell: (row) => <When at={row.at} /> },
      { title: words.reason, cell: (row) => text.changes[row.reason] },
      { title: text.change, cell: (row) => signed(row.delta) },
      { title: words.rating, cell: (row) => row.rating },
      { title: words.table, cell: (row) => <RoomLink id={row.table} /> },
    ]}
  />
)

/** Everyone's, or one player's. */
export const Absences = ({ id }: { id?: string }) => (
  <ListTable
    endpoint={playersApi.absences}
    fixed={id ? { id } : {}}
    filters={
      !id && (
        <>
          <ChoiceFilter name="reason" label={text.seen} labels={words.absences} />
          <TimeFilter />
        </>
      )
    }
    empty={text.nothing}
    columns={[
      { title: words.when, sort: 'since', cell: (row) => <When at={row.since} /> },
      { title: words.player, cell: (row) => <PlayerLink player={row.player} /> },
      { title: words.table, cell: (row) => <RoomLink id={row.tableId} /> },
      { title: text.seen, sort: 'reason', cell: (row) => words.absences[row.reason] },
      { title: text.length, cell: (row) => duration(row.until.getTime() - row.since.getTime()) },
      { title: text.latency, cell: (row) => (row.latency === null ? '—' : `${row.latency} ms`) },
      { title: text.outcome, cell: (row) => text.endings[row.ending] },
      {
        title: words.claim,
        cell: ({ report }) => (report ? <i>{words.claimed(words.absences[report.reason], report.attempts)}</i> : '—'),
      },
      { title: text.standIn, cell: (row) => row.standInMoves.map(moveName).join(', ') || '—' },
    ]}
  />
)

export const AbsencesPage = () => (
  <Page title={text.tabs.absences}>
    <Absences />
  </Page>
)
