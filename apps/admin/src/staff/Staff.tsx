import { staffApi } from '@seatkeeper/api/admin'
import { words } from '../i18n/words.ts'
import { Tag, Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { Invite, MemberActions, RequireSecondFactor, Revoke } from './actions.tsx'
import { t } from './text.ts'

const Accounts = () => (
  <ListTable
    endpoint={staffApi.list}
    empty={t('noStaff')}
    columns={[
      { title: words('name'), sort: 'name', cell: (row) => row.name },
      { title: t('role'), sort: 'role', cell: (row) => words(`roles.${row.role}`) },
      { title: t('secondFactor'), cell: (row) => (row.hasSecondFactor ? <Tag tone="good">{t('enrolled')}</Tag> : '—') },
      { title: t('lastLogin'), sort: 'lastLoginAt', cell: (row) => <When at={row.lastLoginAt} /> },
      {
        title: words('state'),
        cell: (row) => (row.disabledAt ? <Tag tone="bad">{t('disabled')}</Tag> : <Tag tone="good">{t('enabled')}</Tag>),
      },
      { title: words('actions'), cell: (row) => <MemberActions member={row} disabled={row.disabledAt !== null} /> },
    ]}
  />
)

const Links = () => (
  <ListTable
    endpoint={staffApi.invites}
    empty={t('noLinks')}
    columns={[
      { title: t('role'), cell: (row) => words(`roles.${row.role}`) },
      { title: words('reason'), cell: (row) => <Typed>{row.reason}</Typed> },
      { title: t('expires'), sort: 'expiresAt', cell: (row) => <When at={row.expiresAt} /> },
      { title: words('actions'), cell: (row) => <Revoke id={row.id} /> },
    ]}
  />
)

export const Staff = () => (
  <Page
    title={words('staff')}
    actions={
      <>
        <RequireSecondFactor />
        <Invite />
      </>
    }
  >
    <Sections
      sections={{
        accounts: { label: t('accounts'), content: <Accounts /> },
        links: { label: t('links'), content: <Links /> },
      }}
    />
  </Page>
)
