import { Badge, Group } from '@mantine/core'
import { type InboxKind, inboxApi, inboxKind } from '@seatkeeper/api/admin'
import { type ReactNode, useEffect } from 'react'
import { pace, useRead } from '../api/endpoints.ts'
import { Reports } from './Reports.tsx'
import { t as reports } from './reports/text.ts'
import { useSearch } from '../ui/address.ts'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { t as wordFilter } from '../word-filter/text.ts'
import { WordFilter } from '../word-filter/WordFilter.tsx'
import { Appeals } from './Appeals.tsx'
import { SavedReplies } from './SavedReplies.tsx'
import { t } from './text.ts'

/** A new `InboxKind` does not compile until it has a line here, and a count on the server. */
const kinds: Record<InboxKind, { label: string; content: ReactNode }> = {
  appeals: { label: t('appeals'), content: <Appeals /> },
  reports: { label: reports('title'), content: <Reports /> },
}

/** How many items are open: of one kind, or of all. */
export function InboxCount({ of = inboxKind.options }: { of?: InboxKind[] }) {
  const { data } = useRead(inboxApi.counts, {}, { every: pace.brisk })
  const open = of.reduce((sum, kind) => sum + (data?.[kind] ?? 0), 0)
  return (
    open > 0 && (
      <Badge component="span" variant="filled" color="red" radius="xl">
        {open}
      </Badge>
    )
  )
}

const sections = inboxKind.options.map((kind) => {
  const label = (
    <Group gap="xs" component="span">
      {kinds[kind].label} <InboxCount of={[kind]} />
    </Group>
  )
  return [kind, { ...kinds[kind], label }] as const
})

/** Until the moderator has chosen anything, the inbox turns to where something waits. */
function useTabWithWork(): void {
  const [search, change] = useSearch()
  const { data } = useRead(inboxApi.counts, {}, { every: pace.brisk })
  const tab = inboxKind.options.find((kind) => data?.[kind])
  useEffect(() => {
    if (tab && tab !== inboxKind.options[0] && Object.keys(search).length === 0) change({ tab })
  })
}

export function Inbox() {
  useTabWithWork()
  return (
    <Page title={t('title')}>
      <Sections
        sections={{
          ...Object.fromEntries(sections),
          replies: { label: t('saved.title'), content: <SavedReplies /> },
          words: { label: wordFilter('title'), content: <WordFilter /> },
        }}
      />
    </Page>
  )
}
