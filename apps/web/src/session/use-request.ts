import type { ClubRequest } from '@seatkeeper/api'
import { isRefusal } from '@seatkeeper/protocol'
import { useClient } from '@seatkeeper/react'
import { useEffect, useRef, useState } from 'react'
import { explain } from '../i18n/shared-text.ts'
import { toast } from '../ui/toast.ts'
import { askUntilAnswered, isKnock } from './knock.ts'

/** Sends one request at a time, so that a double click asks once, and explains a refusal. */
export function useRequest(): { send: (request: ClubRequest) => void; pending: boolean; knocking: boolean } {
  const client = useClient()
  const [stage, setStage] = useState<'sent' | 'knocking'>()
  const stop = useRef<() => void>(undefined)
  useEffect(() => () => stop.current?.(), [])

  function send(request: ClubRequest): void {
    if (stage) return
    setStage('sent')
    stop.current = askUntilAnswered(client, request, (reply) => {
      setStage(isKnock(reply) ? 'knocking' : undefined)
      if (isRefusal(reply) && !isKnock(reply)) toast(explain(reply), 'bad')
    })
  }
  return { send, pending: stage !== undefined, knocking: stage === 'knocking' }
}
