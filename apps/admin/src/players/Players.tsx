import { type PlayerRow, playersApi } from '@seatkeeper/api/admin'
import { Patterns } from './Patterns.tsx'
import { t as evidence } from './evidence/text.ts'
import { gameTitles, offeredGames } from '../games/catalogue.ts'
import { words } from '../i18n/words.ts'
import { useSearch } from '../ui/address.ts'
import { PlayerLink, Tag, When } from '../ui/cells.tsx'
import { ChoiceFilter, PlayerFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { t } from './text.ts'

export function AccountTag({ player: { registered, deletedAt } }: { player: PlayerRow }) {
  if (deletedAt) return <Tag tone="bad">{t('accounts.deleted')}</Tag>
  return registered ? <Tag tone="info">{t('accounts.registered')}</Tag> : <Tag>{t('accounts.guest')}</Tag>
}

function PlayerList() {
  const [{ game }] = useSearch()
  return (
    <ListTable
      endpoint={playersApi.list}
      empty={t('empty')}
      filters={
        <>
          <PlayerFilter />
          {offeredGames.length > 1 && <ChoiceFilter name="game" label={words('rating')} labels={gameTitles} />}
        </>
      }
      columns={[
        { title: words('name'), sort: 'name', cell: (row) => <PlayerLink player={row} /> },
        { title: t('account'), cell: (row) => <AccountTag player={row} /> },
        { title: words('rating'), sort: 'rating', cell: (row) => row.ratings[game ?? ''] ?? row.rating },
        { title: t('lastSeen'), sort: 'lastSeenAt', cell: (row) => <When at={row.lastSeenAt} /> },
        { title: t('joined'), sort: 'createdAt', cell: (row) => <When at={row.createdAt} /> },
      ]}
    />
  )
}

export const Players = () => (
  <Page title={t('title')}>
    <Sections
      sections={{
        all: { label: t('everyone'), content: <PlayerList /> },
        patterns: { label: evidence('patterns'), content: <Patterns /> },
      }}
    />
  </Page>
)
