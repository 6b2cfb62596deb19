import { Alert, Button, Group, Loader, Text } from '@mantine/core'
import type { Read } from '@seatkeeper/api/react'
import type { ReactNode } from 'react'
import { explain } from '../api/explain.ts'
import { t } from './text.ts'

export function Failure({ message, retry }: { message: string; retry?: () => unknown }) {
  return (
    <Alert color="red">
      <Group justify="space-between">
        {message}
        {retry && (
          <Button size="xs" variant="default" onClick={() => void retry()}>
            {t('tryAgain')}
          </Button>
        )}
      </Group>
    </Alert>
  )
}

/** What was read stays on screen when a later read fails, since the shell says that the connection is down. */
export function Loaded<Data>({ query, children }: { query: Read<Data>; children: (data: Data) => ReactNode }) {
  if (query.data !== undefined) return children(query.data)
  if (query.error) return <Failure message={explain(query.error)} retry={() => query.mutate()} />
  return (
    <Group role="status" justify="center" p="xl">
      <Loader size="sm" />
      <Text c="dimmed">{t('loading')}</Text>
    </Group>
  )
}
