import { clubRules } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import { t } from '../club/text.ts'
import { Page } from '../page/Page.tsx'
import { Loaded } from '../ui/Loaded.tsx'

export function RulesPage() {
  return (
    <Page title={t('rules')}>
      <Loaded from={useApi('/api/site/rules', clubRules)}>
        {({ text }) => (
          <p className="panel club-text" dir="auto">
            {text || t('noRules')}
          </p>
        )}
      </Loaded>
    </Page>
  )
}
