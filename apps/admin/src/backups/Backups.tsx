import { Box, Group, Stack, Text } from '@mantine/core'
import { type BackupRow, backupsApi } from '@seatkeeper/api/admin'
import { pace, useRead } from '../api/endpoints.ts'
import { dateTime, duration, number } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { t } from './text.ts'

const tones = { running: 'info', good: 'good', removed: 'plain', failed: 'bad' } as const

function Outcome({ row: { file, bytes, failure, detail } }: { row: BackupRow }) {
  if (failure) return <Typed>{`${t(`failures.${failure}`)} ${detail ?? ''}`}</Typed>
  return bytes === null ? '—' : <Typed>{`${file} · ${number(Math.ceil((10 * bytes) / 2 ** 20) / 10)} MB`}</Typed>
}

export const Backups = () => (
  <Stack>
    <Loaded query={useRead(backupsApi.schedule, {}, { every: pace.brisk })}>
      {({ folder, every, keep, nextAt }) => (
        <Group justify="space-between" align="start">
          <Stack gap={4} maw={720} miw={0}>
            <Text>{nextAt ? t('schedule', { every: duration(every), next: dateTime(nextAt) }) : t('unscheduled')}</Text>
            <Text size="sm" c="dimmed" className="typed">
              {t('where', { folder, keep })}
            </Text>
          </Stack>
          <Action
            label={t('start')}
            look="primary"
            endpoint={backupsApi.start}
            input={{}}
            effect={t('startEffect', { keep })}
            reasons={t.all('reasons')}
            onDone={() => {}}
          />
        </Group>
      )}
    </Loaded>
    <ListTable
      endpoint={backupsApi.list}
      every={pace.brisk}
      empty={t('none')}
      columns={[
        { title: words('state'), cell: (row) => <Tag tone={tones[row.state]}>{t(`states.${row.state}`)}</Tag> },
        { title: words('when'), sort: 'startedAt', cell: (row) => <When at={row.startedAt} /> },
        {
          title: t('outcome'),
          cell: (row) => (
            <Box miw="18rem">
              <Outcome row={row} />
            </Box>
          ),
        },
        { title: t('by'), cell: (row) => row.staffName ?? t('bySchedule') },
        { title: t('node'), cell: (row) => row.node },
      ]}
    />
  </Stack>
)
