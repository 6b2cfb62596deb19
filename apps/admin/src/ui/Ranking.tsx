import { Table } from '@mantine/core'
import type { Player } from '@seatkeeper/api/admin'
import type { Column } from './ListTable.tsx'

/** Players in an order that the server has given. */
export function Ranking<Row extends Player>({ rows, columns }: { rows: Row[]; columns: Column<NoInfer<Row>>[] }) {
  return (
    <div tabIndex={0} style={{ overflowX: 'auto' }}>
      <Table
        className="nowrap"
        data={{
          head: columns.map(({ title }) => title),
          body: rows.map((row) => columns.map(({ cell }) => cell(row))),
        }}
      />
    </div>
  )
}
