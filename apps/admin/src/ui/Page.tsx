import { Group, Paper, Stack, Text, Title } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { type ReactNode, useId } from 'react'

interface Props {
  title: string
  /** Shown after the title. */
  tags?: ReactNode
  actions?: ReactNode
  children?: ReactNode
}

export function Page({ title, tags, actions, children }: Props) {
  useDocumentTitle(`${title} · Seatkeeper`)
  return (
    <Stack maw={1500}>
      <Group justify="space-between" mih={36}>
        <Group gap="xs">
          <Title order={1} className="typed" mr="xs">
            {title}
          </Title>
          {tags}
        </Group>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  )
}

export function Panel({ title, actions, children }: Omit<Props, 'tags'>) {
  const heading = useId()
  return (
    <Paper component="section" aria-labelledby={heading} p="md" miw={0}>
      <Group justify="space-between" mb="sm">
        <Title order={2} id={heading}>
          {title}
        </Title>
        {actions}
      </Group>
      {children}
    </Paper>
  )
}

export function Figure({ label, value }: { label: string; value: ReactNode }) {
  return (
    <Paper px="md" py="sm" role="group" aria-label={label}>
      <Text size="sm" c="dimmed">
        {label}
      </Text>
      <Text fz={21} fw={700} component="div">
        {value}
      </Text>
    </Paper>
  )
}
