import { Grid } from '@mantine/core'
import { type ReportRow, reportsApi } from '@seatkeeper/api/admin'
import { pace } from '../api/endpoints.ts'
import { words } from '../i18n/words.ts'
import { useSearch } from '../ui/address.ts'
import { ChoiceFilter, PlayerFilter } from '../ui/filters.tsx'
import { List } from '../ui/List.tsx'
import { Queue } from '../ui/Queue.tsx'
import { Report, ReportTag } from './Report.tsx'
import { t } from './text.ts'

const toItem = (report: ReportRow) => ({
  ...report,
  tag: <ReportTag report={report} />,
  summary: [t(`causes.${report.cause}`), report.note].filter(Boolean).join(' · '),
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
          empty={t('empty')}
          filters={
            <>
              <ChoiceFilter name="state" label={words('state')} labels={t.all('states')} usual="open" />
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
