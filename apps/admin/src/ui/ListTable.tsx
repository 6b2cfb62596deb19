import { Paper, Table, UnstyledButton } from '@mantine/core'
import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useSearch } from './address.ts'
import { List, type ListProps } from './List.tsx'
import './list-table.css'

export interface Column<Row> {
  title: string
  cell: (row: Row) => ReactNode
  /** The server's name for sorting by this column. */
  sort?: string
}

function Heading({ title, sort, endpoint }: Omit<Column<never>, 'cell'> & Pick<ListProps<unknown>, 'endpoint'>) {
  const [search, change] = useSearch()
  if (!sort) return <Table.Th className="nowrap">{title}</Table.Th>
  const inForce = (name: 'sort' | 'order') => search[name] ?? endpoint.input.shape[name].parse(undefined)
  const order = inForce('sort') === sort ? inForce('order') : undefined
  const Arrow = order ? (order === 'asc' ? IconArrowUp : IconArrowDown) : IconSelector
  return (
    <Table.Th className="nowrap" aria-sort={order && (order === 'asc' ? 'ascending' : 'descending')}>
      <UnstyledButton
        fz="inherit"
        fw="inherit"
        onClick={() => change({ sort, order: order === 'desc' ? 'asc' : 'desc' })}
      >
        {title} <Arrow size={13} aria-hidden />
      </UnstyledButton>
    </Table.Th>
  )
}

/** An open dialog must stay with its row when newer rows push it down. */
const keyOf = (row: object, index: number) => ('id' in row ? String(row.id) : index)

export function ListTable<Row extends object>({
  columns,
  ...list
}: ListProps<Row> & { columns: Column<NoInfer<Row>>[] }) {
  return (
    <List {...list}>
      {(rows) => (
        <Paper tabIndex={0} style={{ overflowX: 'auto' }}>
          <Table
            className="list-table"
            highlightOnHover
            horizontalSpacing="sm"
            miw={{ xs: `${7.5 * columns.length}rem` }}
          >
            <Table.Thead>
              <Table.Tr>
                {columns.map(({ title, sort }) => (
                  <Heading key={title} title={title} sort={sort} endpoint={list.endpoint} />
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {rows.map((row, index) => (
                <Table.Tr key={keyOf(row, index)}>
                  {columns.map(({ title, cell }) => (
                    <Table.Td key={title} data-title={title}>
                      <div>{cell(row)}</div>
                    </Table.Td>
                  ))}
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        </Paper>
      )}
    </List>
  )
}
