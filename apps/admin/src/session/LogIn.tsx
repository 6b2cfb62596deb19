import { Alert, Code, Text } from '@mantine/core'
import { sessionApi } from '@seatkeeper/api/admin'
import { useAction } from '../api/endpoints.ts'
import { CredentialsForm, Doorway } from './Doorway.tsx'
import { t } from './text.ts'

/** Shown in place of any page, so that its address survives the login. */
export function LogIn() {
  const logIn = useAction(sessionApi.logIn)
  return (
    <Doorway title={t('logInTitle')}>
      {!navigator.cookieEnabled && <Alert color="red">{t('noCookies')}</Alert>}
      <CredentialsForm submit={t('logIn')} passwordIs="current-password" attempt={logIn} onSubmit={logIn.send} />
      <Text size="sm" c="dimmed">
        {t('lost')} <Code>seatkeeper admin-link</Code>
      </Text>
    </Doorway>
  )
}
