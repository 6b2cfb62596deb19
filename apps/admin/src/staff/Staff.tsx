import { staffApi } from '@seatkeeper/protocol/admin'
import { words } from '../i18n/words.ts'
import { Tag, Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { Invite, MemberActions, Revoke } from './actions.tsx'
import { text } from './text.ts'

const Accounts = () => (
  <ListTable
    endpoint={staffApi.list}
    empty={text.noStaff}
    columns={[
      { title: words.name, sort: 'name', cell: (row) => row.name },
      { title: text.role, sort: 'role', cell: (row) => words.roles[row.role] },
      { title: text.lastLogin, sort: 'lastLoginAt', cell: (row) => <When at={row.lastLoginAt} /> },
      {
        title: words.state,
        cell: (row) => (row.disabledAt ? <Tag tone="bad">{text.disabled}</Tag> : <Tag tone="good">{text.enabled}</Tag>),
      },
      { title: words.actions, cell: (row) => <MemberActions member={row} disabled={row.disabledAt !== null} /> },
    ]}
  />
)

const Links = () => (
  <ListTable
    endpoint={staffApi.invites}
    empty={text.noLinks}
    columns={[
      { title: text.role, cell: (row) => words.roles[row.role] },
      { title: words.reason, cell: (row) => <Typed>{row.reason}</Typed> },
      { title: text.expires, sort: 'expiresAt', cell: (row) => <When at={row.expiresAt} /> },
      { title: words.actions, cell: (row) => <Revoke id={row.id} /> },
    ]}
  />
)

export const Staff = () => (
  <Page title={words.staff} actions={<Invite />}>
    <Sections
      sections={{
        accounts: { label: text.accounts, content: <Accounts /> },
        links: { label: text.links, content: <Links /> },
      }}
    />
  </Page>
)
