import type { ChatLine } from '@seatkeeper/api'
import { chatHistory } from '@seatkeeper/api/chat'
import { useApi } from '@seatkeeper/api/react'
import { storage } from '@seatkeeper/client/browser'
import { useSnapshot } from '@seatkeeper/react'
import { useStore } from '@seatkeeper/react/ui'
import { useEffect, useState } from 'react'
import { useNotice } from '../session/client.ts'
import { useMe } from '../session/me.ts'
import { toast } from '../ui/toast.ts'
import { chatIsOpen, merged, unreadLines } from './chat-state.ts'
import { t } from './text.ts'

const lastReadKey = 'seatkeeper.last-read-line'
const longestPreview = 60

function preview(text: string): string {
  const characters = Array.from(text)
  return characters.length > longestPreview ? `${characters.slice(0, longestPreview).join('')}…` : text
}

export interface Conversation {
  lines: ChatLine[]
  /** With the lines that came before a block, whose speaker can still be reported. */
  all: ChatLine[]
  blocked: string[]
}

/** A table's chat. The history is read again after each reconnect, which brings what was said meanwhile. */
export function useLines(table: string, isOnlooker: boolean): Conversation {
  const me = useMe()
  const isOpen = useStore(chatIsOpen)
  const [all, setAll] = useState<ChatLine[]>([])
  const receive = (arrived: ChatLine[]) => setAll((known) => merged(known, arrived))
  const [blocked, setBlocked] = useState<string[]>([])
  const lines = all.filter(({ account }) => account === null || !blocked.includes(account))

  // On a poor line it waits until it is asked for. So it does for onlookers, who come in crowds.
  const waits = (useSnapshot().line.quality === 'poor' || isOnlooker) && !isOpen
  useApi(waits ? null : `/api/tables/${table}/${isOnlooker ? 'onlooker-chat' : 'chat'}`, chatHistory, {
    onSuccess(history) {
      receive(history.lines)
      setBlocked(history.blocked)
    },
    dedupingInterval: 0,
  })
  useNotice((notice) => {
    const line = notice.type === 'chat' ? notice.line : undefined
    if (line?.table !== table) return
    receive([line])
    if (!isOpen && !isOnlooker) toast(t('said', { name: line.name, text: preview(line.text) }), 'chat')
  })

  useEffect(() => {
    const latest = all.at(-1)
    if (isOpen && latest) storage.setItem(lastReadKey, String(latest.id))
    const lastRead = Number(storage.getItem(lastReadKey))
    unreadLines.set(lines.filter(({ id, account }) => id > lastRead && account !== me.id).length)
  })
  return { lines, all, blocked }
}
