import { Table } from '@mantine/core'
import type { ReactNode } from 'react'

export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <Table>
      <Table.Tbody>
        {facts.map(([label, value]) => (
          <Table.Tr key={label}>
            <Table.Th scope="row" fw={400} c="dimmed" pl={0} w="45%">
              {label}
            </Table.Th>
            <Table.Td>{value}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  )
}
