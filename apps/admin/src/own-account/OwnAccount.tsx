import { Page } from '../ui/Page.tsx'
import { ApiTokens } from './ApiTokens.tsx'
import { SecondFactor } from './SecondFactor.tsx'
import { t } from './text.ts'

export const OwnAccount = () => (
  <Page title={t('title')}>
    <SecondFactor />
    <ApiTokens />
  </Page>
)
