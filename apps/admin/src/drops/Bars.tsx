import { Box, Flex, Group, Text } from '@mantine/core'
import type { DropCount } from '@seatkeeper/api/admin'
import type { ReactNode } from 'react'
import { number } from '../i18n/format.ts'
import { t } from './text.ts'

const colours = { usual: '#009e73', inOutage: '#7048e8' }

export interface Bar extends DropCount {
  label: string
  mark?: ReactNode
}

/** Each bar also says its numbers, so nothing rests on colour. */
export function Bars({ bars }: { bars: Bar[] }) {
  const most = Math.max(1, ...bars.map(({ drops }) => drops))
  const widthOf = (drops: number) => `${(100 * drops) / most}%`
  return bars.map(({ label, mark, drops, inOutage }) => (
    <Box key={label} role="group" aria-label={label} mb={6} style={{ breakInside: 'avoid' }}>
      <Group justify="space-between" gap="xs" fz="sm">
        <span>
          {label} {mark}
        </span>
        <Text span inherit fw={drops > 0 ? 600 : 400}>
          {inOutage > 0 ? t('ofWhich', { drops: number(drops), inOutage: number(inOutage) }) : number(drops)}
        </Text>
      </Group>
      <Flex h={6} mt={2} bg="gray.1">
        <Box w={widthOf(drops - inOutage)} bg={colours.usual} />
        <Box w={widthOf(inOutage)} bg={colours.inOutage} />
      </Flex>
    </Box>
  ))
}
