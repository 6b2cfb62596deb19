import { Button, Stack, TextInput } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import type { Sending } from '@seatkeeper/api/react'
import { explain } from '../api/explain.ts'
import { Failure } from '../ui/Loaded.tsx'
import { t } from './text.ts'

interface Props {
  submit: string
  /** While enrolling, there is no recovery code yet. */
  isFromAppOnly?: boolean
  attempt: Sending<unknown>
  onSubmit(input: { code: string }): void
}

export function CodeForm(props: Props) {
  const { submit, isFromAppOnly, attempt } = props
  const [code, setCode] = useInputState('')
  const problem = attempt.refusal?.detail === 'code_required' ? undefined : attempt.refusal
  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault()
        props.onSubmit({ code })
      }}
    >
      <TextInput
        label={t('code')}
        description={t(isFromAppOnly ? 'codeFromApp' : 'codeOfEitherKind')}
        inputMode={isFromAppOnly ? 'numeric' : undefined}
        autoComplete="one-time-code"
        spellCheck={false}
        autoFocus={!isFromAppOnly}
        required
        withAsterisk={false}
        value={code}
        onChange={setCode}
      />
      {problem && <Failure message={explain(problem)} />}
      <Button type="submit" loading={attempt.busy}>
        {submit}
      </Button>
    </Stack>
  )
}
