import { Button, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { Doorway } from '../session/Doorway.tsx'
import { Enrolment } from './Enrolment.tsx'
import { RecoveryCodes } from './RecoveryCodes.tsx'
import { t } from './text.ts'

interface Props {
  mustEnrol: boolean
  logOut: () => void
  children: ReactNode
}

/** In place of the console, until a member who must have a second factor has one, and has seen its recovery codes. */
export function EnrolmentGate({ mustEnrol, logOut, children }: Props) {
  const [enrolled, setEnrolled] = useState<{ recoveryCodes: string[] }>()
  if (!mustEnrol && !enrolled) return children
  return (
    <Doorway title={t('secondFactor')}>
      {enrolled ? (
        <RecoveryCodes codes={enrolled.recoveryCodes} onKept={() => setEnrolled(undefined)} />
      ) : (
        <>
          <Text size="sm" fw={700}>
            {t('required')}
          </Text>
          <Enrolment onEnrolled={setEnrolled} />
          <Button variant="default" onClick={logOut}>
            {t('logOut')}
          </Button>
        </>
      )}
    </Doorway>
  )
}
