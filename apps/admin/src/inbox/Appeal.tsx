import { Group, Stack, Text, Textarea } from '@mantine/core'
import { type AppealRow, abandonsApi, appealsApi } from '@seatkeeper/api/admin'
import type { AppealOutcome } from '@seatkeeper/api/discipline'
import { useState } from 'react'
import { Story } from '../abandons/Story.tsx'
import { pace, useRead } from '../api/endpoints.ts'
import { useMay } from '../api/session.ts'
import { t as penalties } from '../penalties/text.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, Typed } from '../ui/cells.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { Draft } from './Draft.tsx'
import { Take } from './Take.tsx'
import { t } from './text.ts'

export function AppealTag({ appeal: { outcome, handlerName } }: { appeal: AppealRow }) {
  if (outcome) return <Tag tone={outcome === 'pardoned' ? 'good' : 'plain'}>{t(`states.${outcome}`)}</Tag>
  return handlerName ? (
    <Tag tone="info">{t('handledBy', { name: handlerName })}</Tag>
  ) : (
    <Tag tone="wary">{t('states.open')}</Tag>
  )
}

export const appealKeys = { upheld: 'u', pardoned: 'p' }

interface DecideProps {
  appeal: AppealRow
  outcome: AppealOutcome
  refund: number
  /** Until there is one, each outcome has a usual reply. */
  draft: string | undefined
  onDraft: (text: string) => void
}

function Decide({ appeal, outcome, refund, draft, onDraft }: DecideProps) {
  const reply = draft ?? t(`replies.${outcome}`)
  const { name } = appeal.player
  const wording =
    outcome === 'pardoned'
      ? {
          label: penalties('pardon'),
          effect: penalties('pardonEffect', { name, count: refund }),
          reasons: penalties.all('pardonReasons'),
        }
      : { label: t('uphold'), effect: t('upholdEffect', { name }), reasons: t.all('upholdReasons') }
  return (
    <Action
      {...wording}
      look={outcome === 'pardoned' ? 'primary' : undefined}
      hotkey={appealKeys[outcome]}
      endpoint={appealsApi.decide}
      input={{ id: appeal.id, outcome, reply }}
    >
      <Textarea label={t('reply')} rows={3} value={reply} onChange={({ target }) => onDraft(target.value)} />
    </Action>
  )
}

export function Appeal({ id }: { id: string }) {
  const appealQuery = useRead(appealsApi.read, { id }, { every: pace.brisk })
  const story = useRead(abandonsApi.read, { id })
  const refund = story.data?.penalty?.deducted
  const [draft, setDraft] = useState<string>()
  const mayDecide = useMay()(appealsApi.decide)
  return (
    <Loaded query={appealQuery}>
      {(appeal) => (
        <Stack>
          <Panel
            title={t('from', { name: appeal.player.name })}
            actions={
              <Group gap="xs">
                <AppealTag appeal={appeal} />
                {!appeal.outcome && refund !== undefined && (
                  <>
                    <Take endpoint={appealsApi.claim} item={appeal} reason={t('taking')} />
                    <Decide appeal={appeal} outcome="upheld" refund={refund} draft={draft} onDraft={setDraft} />
                    <Decide appeal={appeal} outcome="pardoned" refund={refund} draft={draft} onDraft={setDraft} />
                  </>
                )}
              </Group>
            }
          >
            <Text className="typed">{appeal.text}</Text>
            {!appeal.outcome && mayDecide && (
              <Draft
                description={t('draftHint')}
                value={draft ?? ''}
                onChange={(text) => setDraft(text || undefined)}
              />
            )}
            {appeal.reply && (
              <Text mt="sm" size="sm" c="dimmed">
                <b>{appeal.handlerName}</b> · <Typed>{appeal.reply}</Typed>
              </Text>
            )}
          </Panel>
          <Loaded query={story}>{(loaded) => <Story story={loaded} />}</Loaded>
        </Stack>
      )}
    </Loaded>
  )
}
