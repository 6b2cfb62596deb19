import { Button, Group, Stack, Text } from '@mantine/core'
import { type Endpoint, type Page, pageSize } from '@seatkeeper/api/admin'
import type { Duration } from '@seatkeeper/protocol'
import { Pager } from '@seatkeeper/react/ui'
import type { ReactNode } from 'react'
import type * as z from 'zod'
import { useRead } from '../api/endpoints.ts'
import { number, timeZone } from '../i18n/format.ts'
import { type Search, useSearch } from './address.ts'
import { CsvButton } from './CsvButton.tsx'
import { Loaded } from './Loaded.tsx'
import { t } from './text.ts'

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

function Pages({ total }: { total: number }) {
  const [search, change] = useSearch()
  const page = Number(search.page ?? 1)
  return (
    <Group justify="space-between">
      <Text size="sm" c="dimmed">
        {t('shown', { first: (page - 1) * pageSize + 1, last: Math.min(page * pageSize, total), total: number(total) })}
      </Text>
      <Pager page={page} more={page * pageSize < total} onTurn={(next) => change({ page: String(next) })} />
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
          {csv && <CsvButton endpoint={csv} query={{ ...input, zone: timeZone }} ml="auto" />}
        </Group>
      )}
      <Loaded query={query}>
        {({ rows, total }) =>
          rows.length === 0 ? (
            <Text c="dimmed" ta="center" py={48}>
              {narrowed ? t('noMatch') : empty}
            </Text>
          ) : (
            <Stack gap="sm" aria-busy={query.isLoading}>
              {children(rows)}
              <Pages total={total} />
            </Stack>
          )
        }
      </Loaded>
      {asked.length > 0 && !query.isLoading && !query.data?.rows.length && (
        <Button variant="default" mx="auto" onClick={clear}>
          {t('clear')}
        </Button>
      )}
    </Stack>
  )
}
