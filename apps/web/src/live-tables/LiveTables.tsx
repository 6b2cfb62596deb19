import { type LiveTable, liveTablePage } from '@seatkeeper/api/onlookers'
import { useApi } from '@seatkeeper/api/react'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { t as shared } from '../i18n/shared-text.ts'
import { Panel } from '../ui/Panel.tsx'
import { PlayerLink } from '../ui/PlayerLink.tsx'
import { t } from './text.ts'
import { WatchLink } from './WatchLink.tsx'
import './live-tables.css'

export function TableList({ tables }: { tables: LiveTable[] }) {
  return (
    <ul className="live-tables">
      {tables.map(({ id, mode, players }) => (
        <li key={id}>
          <span className="badge">{shared(`mode.${mode}`)}</span>
          <p>
            {players.map((player) => (
              <PlayerLink key={player.account} {...player} />
            ))}
          </p>
          <WatchLink table={id} />
        </li>
      ))}
    </ul>
  )
}

/** The lobby's list of one game's tables that can be watched. While it `waits`, it reads nothing. */
export function LiveTables({ game, waits }: { game: string; waits: boolean }) {
  const [page, setPage] = useState(1)
  const { data } = useApi(waits ? null : `/api/tables?game=${game}&page=${page}`, liveTablePage, {
    keepPreviousData: true,
  })
  if (!data || (data.items.length === 0 && page === 1)) return null
  return (
    <Panel title={t('live')}>
      <TableList tables={data.items} />
      <Pager page={page} more={data.more} onTurn={setPage} />
    </Panel>
  )
}
