import { Grid } from '@mantine/core'
import { type ReportRow, reportsApi } from '@seatkeeper/api/admin'
import { sanctionKind } from '@seatkeeper/api/discipline'
import { pace } from '../api/endpoints.ts'
import { words } from '../i18n/words.ts'
import { Keys } from './Keys.tsx'
import { t as penalties } from '../penalties/text.ts'
import { useSearch } from '../ui/address.ts'
import { ChoiceFilter, PlayerFilter } from '../ui/filters.tsx'
import { List } from '../ui/List.tsx'
import { Queue } from '../ui/Queue.tsx'
import { Report, ReportTag, reportKeys } from './Report.tsx'
import { t } from './reports/text.ts'

const toItem = (report: ReportRow) => ({
  ...report,
  tag: <ReportTag report={report} />,
  summary: [t(`causes.${report.cause}`), report.note].filter(Boolean).join(' · '),
})

const sanctionKeys = sanctionKind.options.map((kind): [string, string] => [
  reportKeys[kind],
  penalties(`impose.${kind}`),
])

export function Reports() {
  const [{ open }] = useSearch()
  return (
    <>
      <Keys decisions={[[reportKeys.dismiss, t('dismiss')], ...sanctionKeys]} />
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
    </>
  )
}
