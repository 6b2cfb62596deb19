import { Alert, Code, Text } from '@mantine/core'
import { sessionApi } from '@seatkeeper/protocol/admin'
import { useAction } from '../api/queries.ts'
import { CredentialsForm, Doorway } from './Doorway.tsx'
import { text } from './text.ts'

/** Shown in place of any page, so that its address survives the login. */
export function LogIn() {
  const logIn = useAction(sessionApi.logIn)
  return (
    <Doorway title={text.logInTitle}>
      {!navigator.cookieEnabled && <Alert color="red">{text.noCookies}</Alert>}
      <CredentialsForm submit={text.logIn} passwordIs="current-password" attempt={logIn} onSubmit={logIn.mutate} />
      <Text size="sm" c="dimmed">
        {text.lost} <Code>seatkeeper admin-link</Code>
      </Text>
    </Doorway>
  )
}
