import type { View } from '@seatkeeper/react'
import { useStore } from '@seatkeeper/react/ui'
import { useEffect } from 'react'
import { ChatPanel } from './ChatPanel.tsx'
import { chatIsOpen, unreadLines } from './chat-state.ts'
import { useLines } from './use-lines.ts'

/** Listens for as long as the player or onlooker is at the table, whether or not the panel is open. */
export function Chat({ view }: { view: View }) {
  const conversation = useLines(view.board.id, view.you === null)
  useEffect(
    () => () => {
      chatIsOpen.set(false)
      unreadLines.set(0)
    },
    [],
  )
  return useStore(chatIsOpen) && <ChatPanel view={view} conversation={conversation} />
}
