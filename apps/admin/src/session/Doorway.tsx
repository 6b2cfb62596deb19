import { Button, Center, Group, Paper, PasswordInput, Stack, TextInput, Title } from '@mantine/core'
import { useDocumentTitle, useInputState } from '@mantine/hooks'
import type { Credentials } from '@seatkeeper/api/accounts'
import type { Sending } from '@seatkeeper/api/react'
import type { ReactNode } from 'react'
import { explain } from '../api/explain.ts'
import { words } from '../i18n/words.ts'
import { Brand } from '../ui/Brand.tsx'
import { LanguageSwitch } from '../ui/LanguageSwitch.tsx'
import { Failure } from '../ui/Loaded.tsx'

/** The frame of the pages that need no login. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  useDocumentTitle(`${title} · Seatkeeper`)
  return (
    <Center component="main" mih="100dvh" p="md" className="doorway">
      <Stack w={400} maw="100%">
        <Group justify="space-between" c="white">
          <Brand />
          <LanguageSwitch />
        </Group>
        <Paper p="xl">
          <Stack>
            <Title order={1}>{title}</Title>
            {children}
          </Stack>
        </Paper>
      </Stack>
    </Center>
  )
}

interface FormProps {
  submit: string
  passwordIs: 'current-password' | 'new-password'
  fixedName?: string | null
  attempt: Sending<unknown>
  onSubmit(credentials: Credentials): void
}

export function CredentialsForm(props: FormProps) {
  const { submit, passwordIs, fixedName, attempt } = props
  const [name, setName] = useInputState(fixedName ?? '')
  const [password, setPassword] = useInputState('')
  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault()
        props.onSubmit({ name, password })
      }}
    >
      <TextInput label={words('name')} value={name} onChange={setName} readOnly={!!fixedName} autoComplete="username" />
      <PasswordInput label={words('password')} value={password} onChange={setPassword} autoComplete={passwordIs} />
      {attempt.refusal && <Failure message={explain(attempt.refusal)} />}
      <Button type="submit" loading={attempt.busy}>
        {submit}
      </Button>
    </Stack>
  )
}
