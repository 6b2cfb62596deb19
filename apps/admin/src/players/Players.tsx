import { type PlayerRow, playersApi } from '@seatkeeper/protocol/admin'
import { words } from '../i18n/words.ts'
import { PlayerLink, Tag, When } from '../ui/cells.tsx'
import { PlayerFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { text } from './text.ts'

export function AccountTag({ player: { registered, deletedAt } }: { player: PlayerRow }) {
  if (deletedAt) return <Tag tone="bad">{text.accounts.deleted}</Tag>
  return registered ? <Tag tone="info">{text.accounts.registered}</Tag> : <Tag>{text.accounts.guest}</Tag>
}

export const Players = () => (
  <Page title={text.title}>
    <ListTable
      endpoint={playersApi.list}
      empty={text.empty}
      filters={<PlayerFilter />}
      columns={[
        { title: words.name, sort: 'name', cell: (row) => <PlayerLink player={row} /> },
        { title: text.account, cell: (row) => <AccountTag player={row} /> },
        { title: words.rating, sort: 'rating', cell: (row) => row.rating },
        { title: text.lastSeen, sort: 'lastSeenAt', cell: (row) => <When at={row.lastSeenAt} /> },
        { title: text.joined, sort: 'createdAt', cell: (row) => <When at={row.createdAt} /> },
      ]}
    />
  </Page>
)
