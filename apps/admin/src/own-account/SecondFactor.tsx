import { Button, Group, Stack, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { type Endpoint, secondFactorApi } from '@seatkeeper/api/admin'
import { Dialog } from '@seatkeeper/react/ui'
import { useState } from 'react'
import type * as z from 'zod'
import { useAction, useRead } from '../api/endpoints.ts'
import { CodeForm } from '../session/CodeForm.tsx'
import { Tag } from '../ui/cells.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { Enrolment } from './Enrolment.tsx'
import { RecoveryCodes } from './RecoveryCodes.tsx'
import { t } from './text.ts'

interface ChangeProps<Answer extends z.ZodType> {
  label: string
  effect: string
  endpoint: Endpoint<typeof secondFactorApi.remove.input, Answer>
  onDone?: (answer: z.output<Answer>) => void
}

function ChangeWithCode<Answer extends z.ZodType>({ label, effect, endpoint, onDone }: ChangeProps<Answer>) {
  const [opened, { open, close }] = useDisclosure()
  const action = useAction(endpoint, (answer) => {
    close()
    onDone?.(answer)
  })
  return (
    <>
      <Button variant="default" onClick={open}>
        {label}
      </Button>
      {opened && (
        <Dialog title={label} onClose={close} isForm>
          <Stack>
            <Text size="sm">{effect}</Text>
            <CodeForm submit={label} attempt={action} onSubmit={action.send} />
          </Stack>
        </Dialog>
      )}
    </>
  )
}

export function SecondFactor() {
  const read = useRead(secondFactorApi.read, {})
  const [given, setGiven] = useState<{ recoveryCodes: string[] }>()
  return (
    <Loaded query={read}>
      {({ enabled, required, recoveryCodesLeft }) => (
        <Panel
          title={t('secondFactor')}
          actions={<Tag tone={enabled ? 'good' : 'plain'}>{t(enabled ? 'on' : 'off')}</Tag>}
        >
          {given && <RecoveryCodes codes={given.recoveryCodes} onKept={() => setGiven(undefined)} />}
          {!given && !enabled && <Enrolment onEnrolled={setGiven} />}
          {!given && enabled && (
            <Stack>
              <Text size="sm">{t('codesLeft', { count: recoveryCodesLeft })}</Text>
              <Group gap="xs">
                <ChangeWithCode
                  label={t('renew')}
                  effect={t('renewEffect')}
                  endpoint={secondFactorApi.renewCodes}
                  onDone={setGiven}
                />
                <ChangeWithCode
                  label={t(required ? 'replace' : 'turnOff')}
                  effect={t(required ? 'replaceEffect' : 'turnOffEffect')}
                  endpoint={secondFactorApi.remove}
                />
              </Group>
            </Stack>
          )}
        </Panel>
      )}
    </Loaded>
  )
}
