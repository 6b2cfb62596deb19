import { playersApi } from '@seatkeeper/api/admin'
import { moveName, titleOfGame } from '../games/catalogue.ts'
import { duration, signed } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { ModeOfMatch, PlayerLink, ReplayLink, RoomLink, When } from '../ui/cells.tsx'
import { ChoiceFilter, TimeFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { t } from './text.ts'

export const Matches = ({ id }: { id: string }) => (
  <ListTable
    endpoint={playersApi.matches}
    fixed={{ id }}
    empty={t('nothing')}
    columns={[
      { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
      { title: words('table'), cell: (row) => <RoomLink id={row.table} /> },
      { title: words('game'), cell: (row) => titleOfGame(row.game) },
      {
        title: words('mode'),
        cell: (row) => <ModeOfMatch mode={words(`modes.${row.mode}`)} practice={row.practice} />,
      },
      { title: t('outcome'), cell: (row) => t(`outcomes.${row.outcome}`) },
      { title: t('place'), cell: (row) => row.place ?? '—' },
      { title: t('score'), cell: (row) => row.score ?? '—' },
      { title: words('rating'), cell: (row) => (row.ratingDelta === null ? '—' : signed(row.ratingDelta)) },
      { title: t('others'), cell: (row) => row.others.join(', ') },
      { title: words('replay'), cell: (row) => row.outcome !== 'playing' && <ReplayLink id={row.table} /> },
    ]}
  />
)

export const Ledger = ({ id }: { id: string }) => (
  <ListTable
    endpoint={playersApi.ledger}
    fixed={{ id }}
    empty={t('nothing')}
    columns={[
      { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
      { title: words('game'), cell: (row) => titleOfGame(row.game) },
      { title: words('reason'), cell: (row) => t(`changes.${row.reason}`) },
      { title: t('change'), cell: (row) => signed(row.delta) },
      { title: words('rating'), cell: (row) => row.rating },
      { title: words('table'), cell: (row) => <RoomLink id={row.table} /> },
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
          <ChoiceFilter name="reason" label={t('seen')} labels={words.all('absences')} />
          <TimeFilter />
        </>
      )
    }
    empty={t('nothing')}
    columns={[
      { title: words('when'), sort: 'since', cell: (row) => <When at={row.since} /> },
      { title: words('player'), cell: (row) => <PlayerLink player={row.player} /> },
      { title: words('table'), cell: (row) => <RoomLink id={row.tableId} /> },
      { title: t('seen'), sort: 'reason', cell: (row) => words(`absences.${row.reason}`) },
      { title: t('length'), cell: (row) => duration(row.until.getTime() - row.since.getTime()) },
      { title: t('latency'), cell: (row) => (row.latency === null ? '—' : `${row.latency} ms`) },
      { title: t('outcome'), cell: (row) => t(`endings.${row.ending}`) },
      {
        title: words('claim'),
        cell: ({ report }) =>
          report ? (
            <i>{words('claimed', { reason: words(`absences.${report.reason}`), attempts: report.attempts })}</i>
          ) : (
            '—'
          ),
      },
      {
        title: t('standIn'),
        cell: (row) => row.standInMoves.map((name) => moveName(row.game, name)).join(', ') || '—',
      },
    ]}
  />
)

export const AbsencesPage = () => (
  <Page title={t('tabs.absences')}>
    <Absences />
  </Page>
)
