import { Alert, Button, Group, Loader, Text } from '@mantine/core'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { text } from './text.ts'

export function Failure({ error, retry }: { error: unknown; retry?: () => unknown }) {
  return (
    <Alert color="red">
      <Group justify="space-between">
        {error instanceof Error ? error.message : String(error)}
        {retry && (
          <Button size="xs" variant="default" onClick={() => void retry()}>
            {text.tryAgain}
          </Button>
        )}
      </Group>
    </Alert>
  )
}

/** What was read stays on screen when a later read fails, since the shell says that the connection is down. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>
  children: (data: Data) => ReactNode
}) {
  if (query.data !== undefined) return children(query.data)
  if (query.error) return <Failure error={query.error} retry={query.refetch} />
  return (
    <Group role="status" justify="center" p="xl">
      <Loader size="sm" />
      <Text c="dimmed">{text.loading}</Text>
    </Group>
  )
}
