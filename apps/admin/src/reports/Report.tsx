import { Group, Stack, Table, Text } from '@mantine/core'
import { type ReportRow, reportsApi } from '@seatkeeper/api/admin'
import { type SanctionKind, sanctionKind } from '@seatkeeper/api/discipline'
import { pace, useRead } from '../api/endpoints.ts'
import { timeOfDay } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { useSanctionDialog } from '../penalties/Sanctions.tsx'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, RoomLink, Tag, Typed } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { t } from './text.ts'

export function ReportTag({ report: { outcome, sanction } }: { report: ReportRow }) {
  if (sanction) return <Tag tone="bad">{words(`sanctions.${sanction}`)}</Tag>
  return <Tag tone={outcome ? 'plain' : 'wary'}>{t(`states.${outcome ?? 'open'}`)}</Tag>
}

function Act({ report: { id, player }, kind }: { report: ReportRow; kind: SanctionKind }) {
  const { order, dialog } = useSanctionDialog(player, kind)
  return <Action {...dialog} endpoint={reportsApi.decide} input={{ id, sanction: order }} />
}

function Decisions({ report }: { report: ReportRow }) {
  return (
    <>
      <Action
        label={t('dismiss')}
        endpoint={reportsApi.decide}
        input={{ id: report.id, sanction: null }}
        effect={t('dismissEffect', { name: report.player.name })}
        reasons={t.all('dismissReasons')}
      />
      {sanctionKind.options.map((kind) => (
        <Act key={kind} report={report} kind={kind} />
      ))}
    </>
  )
}

export function Report({ id }: { id: string }) {
  return (
    <Loaded query={useRead(reportsApi.read, { id }, { every: pace.brisk })}>
      {(report) => (
        <Stack>
          <Panel
            title={t('about', { name: report.name })}
            actions={
              <Group gap="xs">
                <ReportTag report={report} />
                {!report.outcome && <Decisions report={report} />}
              </Group>
            }
          >
            <Facts
              facts={[
                [words('player'), <PlayerLink key="player" player={report.player} />],
                [t('reporter'), <PlayerLink key="reporter" player={report.reporter} />],
                [words('table'), <RoomLink key="table" id={report.tableId} />],
                [words('reason'), t(`causes.${report.cause}`)],
                [t('note'), <Typed key="note">{report.note || '—'}</Typed>],
              ]}
            />
            {report.outcome && (
              <Text mt="sm" size="sm" c="dimmed">
                <b>{report.handlerName}</b> · <Typed>{report.reason}</Typed>
              </Text>
            )}
          </Panel>
          <Panel title={t('chat')}>
            {report.lines.length === 0 && <Text c="dimmed">{t('noChat')}</Text>}
            <Table withRowBorders={false}>
              <Table.Tbody>
                {report.lines.map((line) => (
                  <Table.Tr key={line.id} bg={line.accountId === report.player.id ? 'yellow.0' : undefined}>
                    <Table.Td w={90}>{timeOfDay(line.at)}</Table.Td>
                    <Table.Th scope="row" w={180}>
                      <bdi>{line.name}</bdi>
                    </Table.Th>
                    <Table.Td>
                      <Typed>{line.text}</Typed>
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
          </Panel>
        </Stack>
      )}
    </Loaded>
  )
}
