import { Backups } from '../backups/Backups.tsx'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { Webhooks } from '../webhooks/Webhooks.tsx'
import { Checks } from './Checks.tsx'
import { t } from './text.ts'

export const Health = () => (
  <Page title={t('title')}>
    <Sections
      sections={{
        checks: { label: t('tabs.checks'), content: <Checks /> },
        backups: { label: t('tabs.backups'), content: <Backups /> },
        webhooks: { label: t('tabs.webhooks'), content: <Webhooks /> },
      }}
    />
  </Page>
)
