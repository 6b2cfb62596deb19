import { t as shared } from '../i18n/shared-text.ts'
import { NotificationsIfAny } from '../installed/NotificationsIfAny.tsx'
import { Page } from '../page/Page.tsx'
import { Visibility } from '../people/Visibility.tsx'
import { PreferencesForm } from './PreferencesForm.tsx'
import { t } from './text.ts'

export function PreferencesPage() {
  return (
    <Page title={shared('preferences')}>
      <p className="soft">{t('kept')}</p>
      <div className="panel">
        <PreferencesForm />
      </div>
      <NotificationsIfAny part="setting" />
      <Visibility />
    </Page>
  )
}
