import { Button, Code, Group, Stack, Text } from '@mantine/core'
import { t } from './text.ts'

export function RecoveryCodes({ codes, onKept }: { codes: string[]; onKept: () => void }) {
  const lines = codes.join('\n')
  return (
    <Stack maw={400}>
      <Text size="sm">{t('codesNote')}</Text>
      <Code block fz="md" ta="center" translate="no" style={{ userSelect: 'all' }}>
        {lines}
      </Code>
      <Group justify="end">
        <Button
          component="a"
          variant="default"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(`${lines}\n`)}`}
          download="seatkeeper-console-recovery-codes.txt"
        >
          {t('download')}
        </Button>
        <Button onClick={onKept}>{t('kept')}</Button>
      </Group>
    </Stack>
  )
}
