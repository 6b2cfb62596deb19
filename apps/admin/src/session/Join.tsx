import { Text } from '@mantine/core'
import { sessionApi } from '@seatkeeper/api/admin'
import { useApi } from '@seatkeeper/api/react'
import { useLocation } from '@tanstack/react-router'
import { pathOf, useAction } from '../api/endpoints.ts'
import { words } from '../i18n/words.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { CredentialsForm, Doorway } from './Doorway.tsx'
import { t } from './text.ts'

export function Join() {
  const token = useLocation().hash
  const link = useApi(pathOf(sessionApi.readLink), sessionApi.readLink.answer, {
    body: { token },
    revalidateOnFocus: false,
    shouldRetryOnError: false,
  })
  // Replaced, so that the spent link leaves the browser's history.
  const join = useAction(sessionApi.join, () => location.replace(document.baseURI))
  return (
    <Doorway title={link.data?.name ? t('resetTitle') : t('joinTitle')}>
      <Loaded query={link}>
        {({ role, name, recovery }) => (
          <>
            <Text size="sm">
              {t('joinAs', { role: words(`roles.${role}`) })} {recovery && t('recovery')}
            </Text>
            <CredentialsForm
              submit={t('join')}
              passwordIs="new-password"
              fixedName={name}
              attempt={join}
              onSubmit={(credentials) => join.send({ ...credentials, token })}
            />
          </>
        )}
      </Loaded>
    </Doorway>
  )
}
