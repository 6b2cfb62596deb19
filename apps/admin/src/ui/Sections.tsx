import { Tabs } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { useSearch } from './address.ts'

/** Tabs that are kept in the address. Each starts with no filter. */
export function Sections({ sections }: { sections: Record<string, { label: ReactNode; content: ReactNode }> }) {
  const [{ tab = '' }] = useSearch()
  const navigate = useNavigate()
  const names = Object.keys(sections)
  return (
    <Tabs
      value={names.includes(tab) ? tab : names[0]}
      onChange={(chosen) => void navigate({ to: '.', search: { tab: chosen }, resetScroll: false })}
      keepMounted={false}
    >
      <Tabs.List mb="md">
        {Object.entries(sections).map(([name, { label }]) => (
          <Tabs.Tab key={name} value={name}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {Object.entries(sections).map(([name, { content }]) => (
        <Tabs.Panel key={name} value={name}>
          {content}
        </Tabs.Panel>
      ))}
    </Tabs>
  )
}
