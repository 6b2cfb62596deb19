import { type AuditEntry, auditApi, staffApi } from '@seatkeeper/api/admin'
import { useRead } from '../api/endpoints.ts'
import { dateTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { describeLoggedChange } from '../settings/Changes.tsx'
import { fullLabelOf } from '../settings/labels.ts'
import { PlayerLink, RoomLink, TimelineLink, Typed, When } from '../ui/cells.tsx'
import { ChoiceFilter, PlayerFilter, TimeFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { t } from './text.ts'

const labels: Record<string, string> = t.all('details')
const coded: Record<string, Record<string, string>> = {
  role: words.all('roles'),
  sanction: words.all('sanctions'),
  order: t.all('actions'),
}

const isSetting = (name: string) => name.includes('.')

function describe(name: string, value: AuditEntry['detail'][string]) {
  if (isSetting(name)) return describeLoggedChange(String(value))
  return name === 'until' ? dateTime(new Date(value)) : (coded[name]?.[value] ?? value)
}

function Detail({ entry: { tableId, detail } }: { entry: AuditEntry }) {
  const { abandon, ...facts } = detail
  return (
    <>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          {isSetting(name) ? fullLabelOf(name) : (labels[name] ?? name)}: <Typed>{describe(name, value)}</Typed>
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
    <Page title={t('title')}>
      <ListTable
        endpoint={auditApi.list}
        csv={auditApi.export}
        empty={t('empty')}
        filters={
          <>
            <PlayerFilter />
            <ChoiceFilter
              name="staff"
              label={words('staff')}
              labels={Object.fromEntries(staff.map(({ id, name }) => [id, name]))}
            />
            <ChoiceFilter name="action" label={t('action')} labels={t.all('actions')} />
            <TimeFilter />
          </>
        }
        columns={[
          { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
          { title: words('staff'), sort: 'staffName', cell: (row) => row.staffName },
          { title: t('action'), sort: 'action', cell: (row) => t(`actions.${row.action}`) },
          { title: words('player'), cell: (row) => row.player && <PlayerLink player={row.player} /> },
          { title: words('reason'), cell: (row) => <Typed>{row.reason}</Typed> },
          { title: t('detail'), cell: (row) => <Detail entry={row} /> },
        ]}
      />
    </Page>
  )
}
