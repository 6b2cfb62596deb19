import { isRefusal, type Request } from '@seatkeeper/protocol'
import { useEffect, useRef, useState } from 'react'
import { useRefusalText } from '../i18n/shared-text.ts'
import { toast } from '../ui/toast.ts'
import { useClient } from './client.ts'
import { askUntilAnswered, isKnock } from './knock.ts'

/** Sends one request at a time, so that a double click asks once, and explains a refusal. */
export function useRequest(): { send: (request: Request) => void; pending: boolean; knocking: boolean } {
  const client = useClient()
  const explain = useRefusalText()
  const [stage, setStage] = useState<'sent' | 'knocking'>()
  const stop = useRef<() => void>(undefined)
  useEffect(() => () => stop.current?.(), [])

  function send(request: Request): void {
    if (stage) return
    setStage('sent')
    stop.current = askUntilAnswered(client, request, (reply) => {
      setStage(isKnock(reply) ? 'knocking' : undefined)
      if (isRefusal(reply) && !isKnock(reply)) toast(explain(reply), 'bad')
    })
  }
  return { send, pending: stage !== undefined, knocking: stage === 'knocking' }
}
