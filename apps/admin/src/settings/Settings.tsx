import { settingsApi } from '@seatkeeper/api/admin'
import { useRead } from '../api/endpoints.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { Changes } from './Changes.tsx'
import { Maintenance } from './Maintenance.tsx'
import { SettingsForm } from './SettingsForm.tsx'
import { t } from './text.ts'

const Form = () => <Loaded query={useRead(settingsApi.read, {})}>{(fields) => <SettingsForm fields={fields} />}</Loaded>

const History = () => (
  <ListTable
    endpoint={settingsApi.history}
    empty={t('neverChanged')}
    columns={[
      { title: words('when'), sort: 'id', cell: (row) => <When at={row.at} /> },
      { title: t('changes'), cell: (row) => <Changes changes={row.changes} /> },
      { title: words('staff'), cell: (row) => row.staffName },
      { title: words('reason'), cell: (row) => <Typed>{row.reason}</Typed> },
      {
        title: words('actions'),
        cell: ({ id, changes }) => (
          <Action
            label={t('revert')}
            look="row"
            endpoint={settingsApi.revert}
            input={{ id }}
            effect={<Changes changes={changes.map(({ path, from, to }) => ({ path, from: to, to: from }))} />}
            reasons={t.all('revertReasons')}
          />
        ),
      },
    ]}
  />
)

export const Settings = () => (
  <Page title={t('title')}>
    <Sections
      sections={{
        form: { label: t('inForce'), content: <Form /> },
        history: { label: t('history'), content: <History /> },
        maintenance: { label: t('sections.maintenance'), content: <Maintenance /> },
      }}
    />
  </Page>
)
