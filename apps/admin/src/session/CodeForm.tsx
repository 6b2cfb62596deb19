import { Button, Stack } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import type { Sending } from '@seatkeeper/api/react'
import { explain } from '../api/explain.ts'
import { CodeField } from '../ui/CodeField.tsx'
import { Failure } from '../ui/Loaded.tsx'

interface Props {
  submit: string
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
      <CodeField isFromAppOnly={isFromAppOnly} value={code} onChange={setCode} />
      {problem && <Failure message={explain(problem)} />}
      <Button type="submit" loading={attempt.busy}>
        {submit}
      </Button>
    </Stack>
  )
}
