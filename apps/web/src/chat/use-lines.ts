import type { ChatLine } from '@seatkeeper/protocol'
import { chatHistory } from '@seatkeeper/protocol/chat'
import { useState } from 'react'
import { useMe } from '../account/me.ts'
import { useApi } from '../api/use-api.ts'
import { useClientEvent } from '../connection/client.ts'
import { useStore } from '../ui/store.ts'
import { toast } from '../ui/toast.ts'
import { chatIsOpen, merged, mutedPlayers, unreadLines } from './chat-state.ts'
import { useChatText } from './text.ts'

/** A table's chat. The history is read again after each reconnect, which brings what was said meanwhile. */
export function useLines(table: string): ChatLine[] {
  const t = useChatText()
  const me = useMe()
  const muted = useStore(mutedPlayers)
  const [lines, setLines] = useState<ChatLine[]>([])
  const isHeard = ({ account }: ChatLine) => account === null || !muted.includes(account)

  function receive(arrived: ChatLine[]): void {
    setLines((known) => merged(known, arrived))
    const fresh = arrived.filter(
      (line) => isHeard(line) && line.account !== me.id && !lines.some(({ id }) => id === line.id),
    )
    const latest = fresh.at(-1)
    if (!latest || chatIsOpen.get()) return
    unreadLines.set(unreadLines.get() + fresh.length)
    toast(t('said', { name: latest.name, text: latest.text }))
  }

  useApi(`/api/tables/${table}/chat`, chatHistory, {
    onSuccess: (history) => receive(history.lines),
    dedupingInterval: 0,
  })
  useClientEvent((event) => {
    const notice = event.type === 'notice' ? event.notice : undefined
    if (notice?.type === 'chat' && notice.line.table === table) receive([notice.line])
  })
  return lines.filter(isHeard)
}
