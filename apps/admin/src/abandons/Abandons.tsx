import { type AbandonRow, abandonsApi } from '@seatkeeper/api/admin'
import type { AbandonKind } from '@seatkeeper/protocol'
import { duration, signed } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { PlayerLink, Tag, To, When } from '../ui/cells.tsx'
import { ChoiceFilter, PlayerFilter, TimeFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { sentence } from './sentence.ts'
import { t } from './text.ts'

const tones = { counted: 'bad', harmless: 'plain', excused: 'info', pardoned: 'good' } as const

export const KindTag = ({ kind }: { kind: AbandonKind }) => <Tag tone={tones[kind]}>{words(`kinds.${kind}`)}</Tag>

function costOf({ at, penalty }: AbandonRow): string {
  if (!penalty) return '—'
  const { deducted, banEndsAt } = penalty
  const parts = [deducted > 0 && signed(-deducted), banEndsAt !== null && duration(banEndsAt - at)]
  return parts.filter(Boolean).join(' · ') || words('sanctions.warning')
}

/** Everyone's, or one player's. */
export function AbandonList({ player }: { player?: string }) {
  return (
    <ListTable
      endpoint={abandonsApi.list}
      csv={abandonsApi.export}
      fixed={player ? { player } : {}}
      empty={t('empty')}
      filters={
        <>
          {!player && <PlayerFilter />}
          <ChoiceFilter name="mode" label={words('mode')} labels={words.all('modes')} />
          <ChoiceFilter name="cause" label={t('cause')} labels={words.all('causes')} />
          <ChoiceFilter name="kind" label={words('kind')} labels={words.all('kinds')} />
          <TimeFilter />
        </>
      }
      columns={[
        { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
        { title: words('player'), cell: (row) => <PlayerLink player={row.player} /> },
        { title: t('what'), cell: (row) => <To path={`/abandons/${row.id}`}>{sentence(row.gist)}</To> },
        { title: words('mode'), sort: 'mode', cell: (row) => words(`modes.${row.mode}`) },
        {
          title: t('cause'),
          sort: 'cause',
          cell: (row) => <span className="nowrap">{words(`causes.${row.cause}`)}</span>,
        },
        { title: words('kind'), sort: 'kind', cell: (row) => <KindTag kind={row.kind} /> },
        { title: t('cost'), cell: (row) => <span className="nowrap">{costOf(row)}</span> },
      ]}
    />
  )
}

export const Abandons = () => (
  <Page title={t('title')}>
    <AbandonList />
  </Page>
)
