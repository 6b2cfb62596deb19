import { Alert, Code, Text } from '@mantine/core'
import type { Credentials } from '@seatkeeper/api/accounts'
import { sessionApi } from '@seatkeeper/api/admin'
import { useState } from 'react'
import { useAction } from '../api/endpoints.ts'
import { CodeForm } from './CodeForm.tsx'
import { CredentialsForm, Doorway } from './Doorway.tsx'
import { t } from './text.ts'

/** Shown in place of any page, so that its address survives the login. */
export function LogIn() {
  const logIn = useAction(sessionApi.logIn)
  const [credentials, setCredentials] = useState<Credentials>()
  const [needsCode, setNeedsCode] = useState(false)
  const { refusal } = logIn
  if (refusal?.detail === 'code_required' && !needsCode) setNeedsCode(true)

  function sendPassword(typed: Credentials) {
    setCredentials(typed)
    logIn.send(typed)
  }
  return (
    <Doorway title={t('logInTitle')}>
      {!navigator.cookieEnabled && <Alert color="red">{t('noCookies')}</Alert>}
      {needsCode && credentials ? (
        <CodeForm submit={t('logIn')} attempt={logIn} onSubmit={({ code }) => logIn.send({ ...credentials, code })} />
      ) : (
        <CredentialsForm submit={t('logIn')} passwordIs="current-password" attempt={logIn} onSubmit={sendPassword} />
      )}
      <Text size="sm" c="dimmed">
        {t(needsCode ? 'lostPhone' : 'lost')} <Code>seatkeeper admin-link</Code>
      </Text>
    </Doorway>
  )
}
