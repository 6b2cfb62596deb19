import { Grid } from '@mantine/core'
import { type ReportRow, reportsApi } from '@seatkeeper/protocol/admin'
import { pace } from '../api/queries.ts'
import { words } from '../i18n/words.ts'
import { Queue } from '../inbox/Queue.tsx'
import { useSearch } from '../ui/address.ts'
import { ChoiceFilter, PlayerFilter } from '../ui/filters.tsx'
import { List } from '../ui/List.tsx'
import { Report, ReportTag } from './Report.tsx'
import { text } from './text.ts'

const toItem = (report: ReportRow) => ({
  ...report,
  tag: <ReportTag report={report} />,
  gist: [text.causes[report.cause], report.note].filter(Boolean).join(' · '),
})

export function Reports() {
  const [{ open }] = useSearch()
  return (
    <Grid>
      <Grid.Col span={{ base: 12, md: 3 }}>
        <List
          endpoint={reportsApi.list}
          usual={{ state: 'open' }}
          every={pace.brisk}
          empty={text.empty}
          filters={
            <>
              <ChoiceFilter name="state" label={words.state} labels={text.states} usual="open" />
              <PlayerFilter />
            </>
          }
        >
          {(rows) => <Queue items={rows.map(toItem)} />}
        </List>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 9 }}>{open && <Report key={open} id={open} />}</Grid.Col>
    </Grid>
  )
}
