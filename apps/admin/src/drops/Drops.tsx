import { Box, SimpleGrid, Text } from '@mantine/core'
import { type DropBreakdown, dropsApi, dropsRange, mostDropsCounted } from '@seatkeeper/api/admin'
import { language } from '@seatkeeper/react/text'
import { useRead } from '../api/endpoints.ts'
import { number } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { useSearch } from '../ui/address.ts'
import { Tag } from '../ui/cells.tsx'
import { RangeChoice } from '../ui/filters.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { LogPanel } from '../ui/LogPanel.tsx'
import { Page, Panel } from '../ui/Page.tsx'
import { Bars } from './Bars.tsx'
import { t } from './text.ts'

function Outages({ outages, timeZone }: DropBreakdown) {
  const format = new Intl.DateTimeFormat(language(), {
    timeZone,
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  })
  return (
    <LogPanel
      title={t('outages')}
      note={t(outages.length > 0 ? 'outagesNote' : 'noOutages')}
      lines={outages.map((at) => format.format(at))}
    />
  )
}

function Breakdown(breakdown: DropBreakdown) {
  const { total, byReason, byTransport, byBrowser, byHour, timeZone } = breakdown
  if (total.drops === 0) return <Text c="dimmed">{t('none')}</Text>
  const hours = byHour.map(({ outages, ...counts }, hour) => ({
    ...counts,
    label: `${String(hour).padStart(2, '0')}:00`,
    mark: outages > 0 && <Tag tone="wary">{t('outage', { count: outages })}</Tag>,
  }))
  return (
    <>
      <Text maw={860}>
        {t(total.drops < mostDropsCounted ? 'total' : 'latest', { total: number(total.drops) })} {t('note')}
      </Text>
      <SimpleGrid cols={{ base: 1, md: 3 }}>
        <Panel title={t('byReason')}>
          <Bars bars={byReason.map((row) => ({ ...row, label: words(`absences.${row.key}`) }))} />
        </Panel>
        <Panel title={t('byTransport')}>
          <Bars
            bars={byTransport.map((row) => ({ ...row, label: t(row.key ? `transports.${row.key}` : 'unknown') }))}
          />
        </Panel>
        <Panel title={t('byBrowser')}>
          <Bars bars={byBrowser.map((row) => ({ ...row, label: t(row.key ? `browsers.${row.key}` : 'unknown') }))} />
        </Panel>
      </SimpleGrid>
      <Panel title={t('byHour', { timeZone })}>
        <Box style={{ columns: '4 14rem', columnGap: '2rem' }}>
          <Bars bars={hours} />
        </Box>
      </Panel>
      <Outages {...breakdown} />
    </>
  )
}

export function Drops() {
  const [search] = useSearch()
  const range = dropsRange.catch('7d').parse(search.range)
  const query = useRead(dropsApi.read, { range }, { keep: true })
  const ranges = <RangeChoice label={t('range')} labels={t.all('ranges')} value={range} />
  return (
    <Page title={t('title')} actions={ranges}>
      <Loaded query={query}>{(breakdown) => <Breakdown {...breakdown} />}</Loaded>
    </Page>
  )
}
