import { Grid } from '@mantine/core'
import { type AppealRow, appealsApi } from '@seatkeeper/api/admin'
import { pace } from '../api/endpoints.ts'
import { words } from '../i18n/words.ts'
import { t as penalties } from '../penalties/text.ts'
import { useSearch } from '../ui/address.ts'
import { To, Typed, When } from '../ui/cells.tsx'
import { ChoiceFilter } from '../ui/filters.tsx'
import { List } from '../ui/List.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Queue } from '../ui/Queue.tsx'
import { Appeal, AppealTag, appealKeys } from './Appeal.tsx'
import { Keys } from './Keys.tsx'
import { t } from './text.ts'

const toItem = (appeal: AppealRow) => ({ ...appeal, tag: <AppealTag appeal={appeal} />, summary: appeal.text })

export function Appeals() {
  const [{ open }] = useSearch()
  return (
    <>
      <Keys
        decisions={[
          [appealKeys.upheld, t('uphold')],
          [appealKeys.pardoned, penalties('pardon')],
        ]}
      />
      <Grid>
        <Grid.Col span={{ base: 12, md: 3 }}>
          <List
            endpoint={appealsApi.list}
            usual={{ state: 'open' }}
            every={pace.brisk}
            empty={t('empty')}
            filters={<ChoiceFilter name="state" label={words('state')} labels={t.all('states')} usual="open" />}
          >
            {(rows) => <Queue items={rows.map(toItem)} />}
          </List>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 9 }}>{open && <Appeal key={open} id={open} />}</Grid.Col>
      </Grid>
    </>
  )
}

export function AppealsOf({ player }: { player: string }) {
  return (
    <ListTable
      endpoint={appealsApi.list}
      fixed={{ player }}
      empty={t('noneFiled')}
      columns={[
        { title: words('when'), sort: 'createdAt', cell: (row) => <When at={row.createdAt} /> },
        {
          title: t('appeal'),
          cell: (row) => (
            <To path="/inbox" search={{ open: row.id }}>
              <Typed>{row.text}</Typed>
            </To>
          ),
        },
        { title: words('state'), cell: (row) => <AppealTag appeal={row} /> },
        { title: t('reply'), cell: (row) => <Typed>{row.reply}</Typed> },
      ]}
    />
  )
}
