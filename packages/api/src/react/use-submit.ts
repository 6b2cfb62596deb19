import { isRefusal, type Refusal } from '@seatkeeper/protocol'
import { type SubmitEvent, useState } from 'react'

export type Sending<Answer> = { busy: boolean; refusal?: Refusal; answer?: Answer }

/** Sends one request at a time, and keeps how the last one went. */
export function useSend<Input, Answer>(
  request: (input: Input) => Promise<Answer | Refusal>,
  onAccepted?: (answer: Answer, input: Input) => unknown,
) {
  const [sending, setSending] = useState<Sending<Answer>>({ busy: false })

  async function run(input: Input): Promise<void> {
    setSending({ busy: true })
    const answer = await request(input)
    if (isRefusal(answer)) return setSending({ busy: false, refusal: answer })
    await onAccepted?.(answer, input)
    setSending({ busy: false, answer })
  }
  return { ...sending, send: (input: Input) => void (sending.busy || run(input)) }
}

/** The same for a form. What was typed stays in it when it is refused. */
export function useSubmit<Answer>(
  request: (fields: object) => Promise<Answer | Refusal>,
  onAccepted: (answer: Answer, form: HTMLFormElement) => unknown,
) {
  const { send, ...sending } = useSend(
    (form: HTMLFormElement) => request(Object.fromEntries(new FormData(form))),
    onAccepted,
  )
  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    send(event.currentTarget)
  }
  return { ...sending, onSubmit }
}
