import { Grid, Group, NavLink, Paper, Text } from '@mantine/core'
import { type AppealRow, appealsApi } from '@seatkeeper/protocol/admin'
import { useEffect } from 'react'
import { pace } from '../api/queries.ts'
import { words } from '../i18n/words.ts'
import { useSearch } from '../ui/address.ts'
import { To, Typed, When } from '../ui/cells.tsx'
import { ChoiceFilter } from '../ui/filters.tsx'
import { List } from '../ui/List.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Appeal, AppealTag } from './Appeal.tsx'
import { text } from './text.ts'

function Queue({ rows }: { rows: AppealRow[] }) {
  const [{ open, page }, change] = useSearch()
  const oldest = rows[0]?.id
  // The choice goes into the address, so that the appeal on screen is never swapped under a moderator's hand.
  useEffect(() => {
    if (!open) change({ open: oldest, page })
  })
  return (
    <Paper p={4} mah="70vh" style={{ overflowY: 'auto' }}>
      {rows.map((appeal) => (
        <NavLink
          key={appeal.id}
          component="button"
          bdrs="sm"
          active={appeal.id === open}
          aria-current={appeal.id === open}
          onClick={() => change({ open: appeal.id, page })}
          label={
            <>
              <Group gap={4} justify="space-between" component="span">
                <b>{appeal.player.name}</b> <AppealTag appeal={appeal} />
              </Group>
              <Text span size="sm" lineClamp={2} className="typed">
                {appeal.text}
              </Text>
              <Text span size="xs" c="dimmed">
                <When at={appeal.createdAt} />
              </Text>
            </>
          }
        />
      ))}
    </Paper>
  )
}

export function Appeals() {
  const [{ open }] = useSearch()
  return (
    <Grid>
      <Grid.Col span={{ base: 12, md: 3 }}>
        <List
          endpoint={appealsApi.list}
          usual={{ state: 'open' }}
          every={pace.brisk}
          empty={text.empty}
          filters={<ChoiceFilter name="state" label={words.state} labels={text.states} usual="open" />}
        >
          {(rows) => <Queue rows={rows} />}
        </List>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 9 }}>{open && <Appeal key={open} id={open} />}</Grid.Col>
    </Grid>
  )
}

export function AppealsOf({ player }: { player: string }) {
  return (
    <ListTable
      endpoint={appealsApi.list}
      fixed={{ player }}
      empty={text.noneFiled}
      columns={[
        { title: words.when, sort: 'createdAt', cell: (row) => <When at={row.createdAt} /> },
        {
          title: text.appeal,
          cell: (row) => (
            <To path="/inbox" search={{ open: row.id }}>
              <Typed>{row.text}</Typed>
            </To>
          ),
        },
        { title: words.state, cell: (row) => <AppealTag appeal={row} /> },
        { title: text.reply, cell: (row) => <Typed>{row.reply}</Typed> },
      ]}
    />
  )
}
