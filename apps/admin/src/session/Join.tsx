import { Text } from '@mantine/core'
import { sessionApi } from '@seatkeeper/protocol/admin'
import { useQuery } from '@tanstack/react-query'
import { useLocation } from '@tanstack/react-router'
import { call } from '../api/call.ts'
import { useAction } from '../api/queries.ts'
import { words } from '../i18n/words.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { CredentialsForm, Doorway } from './Doorway.tsx'
import { text } from './text.ts'

export function Join() {
  const token = useLocation().hash
  const link = useQuery({
    queryKey: ['link', token],
    queryFn: () => call(sessionApi.readLink, { token }),
    staleTime: 'static',
  })
  // Replaced, so that the spent link leaves the browser's history.
  const join = useAction(sessionApi.join, () => location.replace(document.baseURI))
  return (
    <Doorway title={link.data?.name ? text.resetTitle : text.joinTitle}>
      <Loaded query={link}>
        {({ role, name, recovery }) => (
          <>
            <Text size="sm">
              {text.joinAs(words.roles[role])} {recovery && text.recovery}
            </Text>
            <CredentialsForm
              submit={text.join}
              passwordIs="new-password"
              fixedName={name}
              attempt={join}
              onSubmit={(credentials) => join.mutate({ ...credentials, token })}
            />
          </>
        )}
      </Loaded>
    </Doorway>
  )
}
