import { Box, Text } from '@mantine/core'
import { Panel } from './Page.tsx'

/** Things that happened, a line each. */
export const LogPanel = ({ title, note, lines }: { title: string; note: string; lines: string[] }) => (
  <Panel title={title}>
    <Text size="sm" c="dimmed" mb="xs">
      {note}
    </Text>
    <Box mah={160} fz="sm" tabIndex={0} style={{ overflowY: 'auto' }}>
      {lines.map((line, index) => (
        <div key={index}>{line}</div>
      ))}
    </Box>
  </Panel>
)
