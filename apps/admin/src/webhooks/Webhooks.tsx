import { Box, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core'
import { type DeliveryRow, type WebhookRow, webhooksApi } from '@seatkeeper/api/admin'
import { formatList } from '@seatkeeper/react/text'
import { pace, useRead } from '../api/endpoints.ts'
import { dateTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { AddWebhook } from './AddWebhook.tsx'
import { describeOutcome } from './outcome.ts'
import { t } from './text.ts'

const tones = { pending: 'wary', delivered: 'good', failed: 'bad' } as const

const WebhookCard = ({ id, name, host, events }: WebhookRow) => (
  <Panel title={name}>
    <Text size="sm" c="dimmed" className="typed">
      {host}
    </Text>
    <Text size="sm" mb="sm">
      {formatList(events.map((event) => t(`events.${event}`)))}
    </Text>
    <Group gap="xs">
      <Action
        label={t('test')}
        endpoint={webhooksApi.test}
        input={{ id }}
        effect={t('testEffect', { host })}
        reasons={t.all('testReasons')}
        result={(outcome) => <Text role="status">{describeOutcome(outcome)}</Text>}
      />
      <Action
        label={t('remove')}
        look="danger"
        endpoint={webhooksApi.remove}
        input={{ id }}
        effect={t('removeEffect')}
        reasons={t.all('removeReasons')}
      />
    </Group>
  </Panel>
)

const Outcome = ({ row }: { row: DeliveryRow }) => (
  <Box miw="15rem">
    {describeOutcome(row)} {row.state === 'pending' && row.attempts > 0 && t('again', { at: dateTime(row.dueAt) })}
  </Box>
)

export const Webhooks = () => (
  <Stack>
    <Group justify="space-between" align="start">
      <Text maw={720}>{t('about')}</Text>
      <AddWebhook />
    </Group>
    <Loaded query={useRead(webhooksApi.list, {})}>
      {(webhooks) => (
        <SimpleGrid cols={{ base: 1, md: 2, xl: 3 }} style={{ overflowWrap: 'anywhere' }}>
          {webhooks.map((webhook) => (
            <WebhookCard key={webhook.id} {...webhook} />
          ))}
        </SimpleGrid>
      )}
    </Loaded>
    <Title order={2}>{t('log')}</Title>
    <ListTable
      endpoint={webhooksApi.deliveries}
      every={pace.brisk}
      empty={t('nothingSent')}
      columns={[
        { title: words('state'), cell: (row) => <Tag tone={tones[row.state]}>{t(`states.${row.state}`)}</Tag> },
        { title: words('kind'), cell: (row) => t(`events.${row.event}`) },
        { title: words('name'), cell: (row) => <Typed>{row.webhook.name}</Typed> },
        { title: words('when'), sort: 'occurredAt', cell: (row) => <When at={row.occurredAt} /> },
        { title: t('attempts'), cell: (row) => row.attempts },
        { title: t('outcome'), cell: (row) => <Outcome row={row} /> },
      ]}
    />
  </Stack>
)
