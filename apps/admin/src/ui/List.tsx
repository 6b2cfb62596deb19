import { Button, Group, Pagination, Stack, Text } from '@mantine/core'
import type { Duration } from '@seatkeeper/protocol'
import { type Endpoint, type Page, pageSize } from '@seatkeeper/protocol/admin'
import { IconDownload } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import type * as z from 'zod'
import { urlOf } from '../api/call.ts'
import { useRead } from '../api/queries.ts'
import { number, timeZone } from '../i18n/format.ts'
import { type Search, useSearch } from './address.ts'
import { Loaded } from './Loaded.tsx'
import { text } from './text.ts'

export interface ListProps<Row> {
  endpoint: Endpoint<z.ZodObject, z.ZodType<Page<Row>>>
  /** Filters that hold unless the address says otherwise. */
  usual?: Search
  /** Filters that always hold. */
  fixed?: Search
  filters?: ReactNode
  csv?: Endpoint
  every?: Duration
  /** What to say when there is nothing, and no filter is why. */
  empty: string
}

function Pager({ total }: { total: number }) {
  const [search, change] = useSearch()
  const page = Number(search.page ?? 1)
  return (
    <Group justify="space-between">
      <Text size="sm" c="dimmed">
        {text.shown((page - 1) * pageSize + 1, Math.min(page * pageSize, total), number(total))}
      </Text>
      <Pagination
        size="sm"
        hideWithOnePage
        withControls={false}
        total={Math.ceil(total / pageSize)}
        value={page}
        onChange={(chosen) => change({ page: String(chosen) })}
        getItemProps={(item) => ({ 'aria-label': text.page(item) })}
      />
    </Group>
  )
}

/** One page of a list that the server filters, sorts and pages as the address says. */
export function List<Row>(props: ListProps<Row> & { children: (rows: Row[]) => ReactNode }) {
  const { endpoint, usual, fixed, filters, csv, every, empty, children } = props
  const [search, change] = useSearch()
  const asked = Object.keys(endpoint.input.shape).filter((name) => search[name])
  const input = { ...usual, ...Object.fromEntries(asked.map((name) => [name, search[name]])), ...fixed }
  const query = useRead(endpoint, input, { every, keep: true })
  const narrowed = asked.some((name) => !['sort', 'order'].includes(name))
  const clear = () => change(Object.fromEntries(asked.map((name) => [name, undefined])))

  return (
    <Stack gap="sm">
      {(filters || csv) && (
        <Group align="end" gap="xs">
          {filters}
          {csv && (
            <Button
              component="a"
              href={urlOf(csv, { ...input, zone: timeZone })}
              download
              variant="default"
              ml="auto"
              leftSection={<IconDownload size={16} aria-hidden />}
            >
              {text.csv}
            </Button>
          )}
        </Group>
      )}
      <Loaded query={query}>
        {({ rows, total }) =>
          rows.length === 0 ? (
            <Text c="dimmed" ta="center" py={48}>
              {narrowed ? text.noMatch : empty}
            </Text>
          ) : (
            <Stack gap="sm" aria-busy={query.isPlaceholderData}>
              {children(rows)}
              <Pager total={total} />
            </Stack>
          )
        }
      </Loaded>
      {asked.length > 0 && !query.isPending && !query.data?.rows.length && (
        <Button variant="default" mx="auto" onClick={clear}>
          {text.clear}
        </Button>
      )}
    </Stack>
  )
}
