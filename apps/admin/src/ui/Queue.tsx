import { Group, NavLink, Paper, Text } from '@mantine/core'
import type { Player } from '@seatkeeper/api/admin'
import { type ReactNode, useEffect } from 'react'
import { useSearch } from './address.ts'
import { When } from './cells.tsx'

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
  return (
    <Paper p={4} mah="70vh" style={{ overflowY: 'auto' }}>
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
              <Text span size="xs" c="dimmed">
                <When at={createdAt} />
              </Text>
            </>
          }
        />
      ))}
    </Paper>
  )
}
