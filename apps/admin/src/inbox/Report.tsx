import { Box, Group, Stack, Text } from '@mantine/core'
import { type ReportRow, reportsApi } from '@seatkeeper/api/admin'
import { type SanctionKind, sanctionKind } from '@seatkeeper/api/discipline'
import { useState } from 'react'
import { pace, useRead } from '../api/endpoints.ts'
import { useMay } from '../api/session.ts'
import { timeOfDay } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Draft } from './Draft.tsx'
import { Take } from './Take.tsx'
import { t as inbox } from './text.ts'
import { useSanctionDialog } from '../penalties/Sanctions.tsx'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, RoomLink, Tag, Typed } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { t } from './reports/text.ts'

export function ReportTag({ report: { outcome, sanction, handlerName } }: { report: ReportRow }) {
  if (sanction) return <Tag tone="bad">{words(`sanctions.${sanction}`)}</Tag>
  if (!outcome && handlerName) return <Tag tone="info">{inbox('handledBy', { name: handlerName })}</Tag>
  return <Tag tone={outcome ? 'plain' : 'wary'}>{t(`states.${outcome ?? 'open'}`)}</Tag>
}

export const reportKeys = { dismiss: 'd', warning: 'w', ban: 'b', mute: 'm', suspension: 's' }

interface Props {
  report: ReportRow
  /** For the reporter. */
  reply: string
}

function Act({ report: { id, player }, reply, kind }: Props & { kind: SanctionKind }) {
  const { order, dialog } = useSanctionDialog(player, kind)
  return (
    <Action {...dialog} hotkey={reportKeys[kind]} endpoint={reportsApi.decide} input={{ id, sanction: order, reply }} />
  )
}

function Decisions({ report, reply }: Props) {
  return (
    <>
      <Take endpoint={reportsApi.claim} item={report} reason={t('taking')} />
      <Action
        hotkey={reportKeys.dismiss}
        label={t('dismiss')}
        endpoint={reportsApi.decide}
        input={{ id: report.id, sanction: null, reply }}
        effect={t('dismissEffect', { name: report.player.name })}
        reasons={t.all('dismissReasons')}
      />
      {sanctionKind.options.map((kind) => (
        <Act key={kind} report={report} reply={reply} kind={kind} />
      ))}
    </>
  )
}

export function Report({ id }: { id: string }) {
  const [reply, setReply] = useState('')
  const mayDecide = useMay()(reportsApi.decide)
  return (
    <Loaded query={useRead(reportsApi.read, { id }, { every: pace.brisk })}>
      {(report) => (
        <Stack>
          <Panel
            title={t('about', { name: report.name })}
            actions={
              <Group gap="xs">
                <ReportTag report={report} />
                {!report.outcome && <Decisions report={report} reply={reply} />}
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
            {!report.outcome && mayDecide && <Draft description={t('draftHint')} value={reply} onChange={setReply} />}
            {report.outcome && (
              <Text mt="sm" size="sm" c="dimmed">
                <b>{report.handlerName}</b> · <Typed>{report.reason}</Typed>
                {report.reply && (
                  <>
                    <br />
                    <Typed>{t('replied', { reply: report.reply })}</Typed>
                  </>
                )}
              </Text>
            )}
          </Panel>
          <Panel title={t('chat')}>
            {report.lines.length === 0 && <Text c="dimmed">{t('noChat')}</Text>}
            {report.lines.map((line) => (
              <Box key={line.id} px="xs" py={6} bg={line.accountId === report.player.id ? 'yellow.0' : undefined}>
                <Group gap="xs" justify="space-between">
                  <Text size="sm" fw={700} component="bdi">
                    {line.name}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {timeOfDay(line.at)}
                  </Text>
                </Group>
                <Text size="sm">
                  <Typed>{line.text}</Typed>
                </Text>
                {line.shownAs && (
                  <Text size="xs" c="dimmed" className="typed">
                    {t('shownAs', { text: line.shownAs })}
                  </Text>
                )}
              </Box>
            ))}
          </Panel>
        </Stack>
      )}
    </Loaded>
  )
}
