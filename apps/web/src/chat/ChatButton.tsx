import type { View } from '@seatkeeper/react'
import { IconButton, useStore } from '@seatkeeper/react/ui'
import { chatIsOpen, unreadLines } from './chat-state.ts'
import { t } from './text.ts'
import './chat.css'

export function ChatButton({ view: { board, you } }: { view: View }) {
  const isOpen = useStore(chatIsOpen)
  const unread = useStore(unreadLines)
  const hasCompany = you === null || board.seats.some(({ kind }, seat) => kind === 'human' && seat !== you)
  if (!hasCompany && unread === 0) return null

  return (
    <span className="chat-button" data-unread={unread || undefined}>
      <IconButton
        icon="chat"
        label={unread ? t('unread', { count: unread }) : t('title')}
        aria-expanded={isOpen}
        onClick={() => chatIsOpen.set(!isOpen)}
      />
    </span>
  )
}
