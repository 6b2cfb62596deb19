import { Group, Kbd, Text } from '@mantine/core'
import { useMay } from '../api/session.ts'
import { t } from './text.ts'

type Key = [key: string, does: string]

/** The inbox's keys, with those that decide this kind of item. A phone has no use for them. */
export function Keys({ decisions }: { decisions: Key[] }) {
  const acting: Key[] = [
    ['T', t('take')],
    ['R', t('keys.write')],
    ['A', t('keys.saved')],
    ['Esc', t('keys.leave')],
    ...decisions,
    ['Ctrl+Enter', t('keys.confirm')],
  ]
  const keys: Key[] = [
    ['J', t('keys.next')],
    ['K', t('keys.previous')],
    ...(useMay()({ access: 'moderator' }) ? acting : []),
  ]
  return (
    <Group role="group" aria-label={t('keys.title')} gap="4px 16px" mb="md" visibleFrom="xs">
      {keys.map(([key, does]) => (
        <Text key={key} size="xs" span>
          <Kbd size="xs" c="dark" tt="capitalize">
            {key}
          </Kbd>{' '}
          {does}
        </Text>
      ))}
    </Group>
  )
}
