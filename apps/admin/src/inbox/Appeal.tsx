import { Button, Group, Stack, Text, Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { type AppealRow, abandonsApi, appealsApi } from '@seatkeeper/api/admin'
import type { AppealOutcome } from '@seatkeeper/api/discipline'
import { Story } from '../abandons/Story.tsx'
import { pace, useAction, useRead } from '../api/endpoints.ts'
import { explain } from '../api/explain.ts'
import { useMay, useSession } from '../api/session.ts'
import { t as penalties } from '../penalties/text.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, Typed } from '../ui/cells.tsx'
import { Failure, Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { t } from './text.ts'

export function AppealTag({ appeal: { outcome, handlerName } }: { appeal: AppealRow }) {
  if (outcome) return <Tag tone={outcome === 'pardoned' ? 'good' : 'plain'}>{t(`states.${outcome}`)}</Tag>
  return handlerName ? (
    <Tag tone="info">{t('handledBy', { name: handlerName })}</Tag>
  ) : (
    <Tag tone="wary">{t('states.open')}</Tag>
  )
}

function Take({ appeal: { id, handlerId } }: { appeal: AppealRow }) {
  const held = useSession().data?.staff?.id === handlerId
  const claim = useAction(appealsApi.claim)
  if (!useMay()(appealsApi.claim)) return null
  return (
    <>
      {claim.refusal && <Failure message={explain(claim.refusal)} />}
      <Button
        variant="subtle"
        onClick={() => claim.send({ id, mine: !held, reason: held ? t('puttingBack') : t('taking') })}
      >
        {held ? t('putBack') : handlerId ? t('takeOver') : t('take')}
      </Button>
    </>
  )
}

function Decide({ appeal, outcome, refund }: { appeal: AppealRow; outcome: AppealOutcome; refund: number }) {
  const [reply, setReply] = useInputState(t(`replies.${outcome}`))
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
      endpoint={appealsApi.decide}
      input={{ id: appeal.id, outcome, reply }}
    >
      <Textarea label={t('reply')} rows={3} value={reply} onChange={setReply} />
    </Action>
  )
}

export function Appeal({ id }: { id: string }) {
  const appealQuery = useRead(appealsApi.read, { id }, { every: pace.brisk })
  const story = useRead(abandonsApi.read, { id })
  const refund = story.data?.penalty?.deducted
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
                    <Take appeal={appeal} />
                    <Decide appeal={appeal} outcome="upheld" refund={refund} />
                    <Decide appeal={appeal} outcome="pardoned" refund={refund} />
                  </>
                )}
              </Group>
            }
          >
            <Text className="typed">{appeal.text}</Text>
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
