import { isRefusal, type Refusal } from '@seatkeeper/protocol'
import { type SubmitEvent, useState } from 'react'

/** Sends a form, one request at a time. What was typed stays in the form when it is refused. */
export function useSubmit<Answer>(
  send: (fields: object) => Promise<Answer | Refusal>,
  onAccepted: (answer: Answer, form: HTMLFormElement) => unknown,
) {
  const [busy, setBusy] = useState(false)
  const [refusal, setRefusal] = useState<Refusal>()

  async function submit(form: HTMLFormElement): Promise<void> {
    setBusy(true)
    setRefusal(undefined)
    const answer = await send(Object.fromEntries(new FormData(form)))
    if (isRefusal(answer)) setRefusal(answer)
    else await onAccepted(answer, form)
    setBusy(false)
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (!busy) void submit(event.currentTarget)
  }
  return { busy, refusal, onSubmit }
}
