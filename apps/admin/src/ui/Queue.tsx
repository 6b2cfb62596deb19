import { Group, NavLink, Paper, Text } from '@mantine/core'
import type { Player } from '@seatkeeper/api/admin'
import { type ReactNode, useEffect, useRef } from 'react'
import { useSearch } from './address.ts'
import { When } from './cells.tsx'
import { useHotkey } from './use-hotkey.ts'

interface Item {
  id: string
  player: Player
  createdAt: Date
  tag: ReactNode
  summary: string
}

export function Queue({ items }: { items: Item[] }) {
  const [{ open, page }, change] = useSearch()
  const oldest = items[0]?.id
  // The choice goes into the address, so that the item on screen is never swapped under a moderator's hand.
  useEffect(() => {
    if (!open) change({ open: oldest, page })
  })
  const list = useRef<HTMLDivElement>(null)
  // An item that was just decided has left the list, and then either key goes to the first.
  function move(by: number): void {
    const index = Math.max(0, items.findIndex(({ id }) => id === open) + by)
    const item = items[index]
    if (!item) return
    change({ open: item.id, page })
    list.current?.children[index]?.scrollIntoView({ block: 'nearest' })
  }
  useHotkey('j', () => move(1))
  useHotkey('k', () => move(-1))
  return (
    <Paper ref={list} p={4} mah="70vh" style={{ overflowY: 'auto' }}>
      {items.map(({ id, player, createdAt, tag, summary }) => (
        <NavLink
          key={id}
          component="button"
          bdrs="sm"
          active={id === open}
          aria-current={id === open}
          onClick={() => change({ open: id, page })}
          label={
            <>
              <Group gap={4} justify="space-between" component="span">
                <b>{player.name}</b> {tag}
              </Group>
              <Text span size="sm" lineClamp={2} className="typed">
                {summary}
              </Text>
              <Text span display="block" size="xs" c="dimmed">
                <When at={createdAt} />
              </Text>
            </>
          }
        />
      ))}
    </Paper>
  )
}
