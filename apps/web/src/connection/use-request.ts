import { isRefusal, type Request } from '@seatkeeper/protocol'
import { useState } from 'react'
import { useRefusalText } from '../i18n/shared-text.ts'
import { toast } from '../ui/toast.ts'
import { useClient } from './client.ts'

/** Sends one request at a time, so that a double click asks once, and explains a refusal. */
export function useRequest(): { send: (request: Request) => void; pending: boolean } {
  const client = useClient()
  const explain = useRefusalText()
  const [pending, setPending] = useState(false)

  function send(request: Request): void {
    if (pending) return
    setPending(true)
    void client.request(request).then((reply) => {
      setPending(false)
      if (isRefusal(reply)) toast(explain(reply), 'bad')
    })
  }
  return { send, pending }
}
