import { type AuditEntry, auditApi, staffApi } from '@seatkeeper/protocol/admin'
import { useRead } from '../api/queries.ts'
import { dateTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { PlayerLink, RoomLink, TimelineLink, Typed, When } from '../ui/cells.tsx'
import { ChoiceFilter, PlayerFilter, TimeFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { text } from './text.ts'

const labels: Record<string, string> = text.details
const coded: Record<string, Record<string, string>> = {
  role: words.roles,
  sanction: words.sanctions,
  order: text.actions,
}

function Detail({ entry: { tableId, detail } }: { entry: AuditEntry }) {
  const { abandon, ...facts } = detail
  return (
    <>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          {labels[name] ?? name}:{' '}
          <Typed>{name === 'until' ? dateTime(new Date(value)) : (coded[name]?.[value] ?? value)}</Typed>
        </div>
      ))}
      {abandon && <TimelineLink id={String(abandon)} />}
      {tableId && <RoomLink id={tableId} />}
    </>
  )
}

export function AuditLog() {
  const staff = useRead(staffApi.names, {}).data ?? []
  return (
    <Page title={text.title}>
      <ListTable
        endpoint={auditApi.list}
        csv={auditApi.export}
        empty={text.empty}
        filters={
          <>
            <PlayerFilter />
            <ChoiceFilter
              name="staff"
              label={words.staff}
              labels={Object.fromEntries(staff.map(({ id, name }) => [id, name]))}
            />
            <ChoiceFilter name="action" label={text.action} labels={text.actions} />
            <TimeFilter />
          </>
        }
        columns={[
          { title: words.when, sort: 'at', cell: (row) => <When at={row.at} /> },
          { title: words.staff, sort: 'staffName', cell: (row) => row.staffName },
          { title: text.action, sort: 'action', cell: (row) => text.actions[row.action] },
          { title: words.player, cell: (row) => row.player && <PlayerLink player={row.player} /> },
          { title: words.reason, cell: (row) => <Typed>{row.reason}</Typed> },
          { title: text.detail, cell: (row) => <Detail entry={row} /> },
        ]}
      />
    </Page>
  )
}
