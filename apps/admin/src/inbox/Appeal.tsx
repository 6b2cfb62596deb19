import { Button, Group, Stack, Text, Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { type AppealRow, abandonsApi, appealsApi } from '@seatkeeper/protocol/admin'
import type { AppealOutcome } from '@seatkeeper/protocol/discipline'
import { Story } from '../abandons/Story.tsx'
import { pace, useAction, useRead } from '../api/queries.ts'
import { text as penalties } from '../penalties/text.ts'
import { useMay, useSession } from '../session/session.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, Typed } from '../ui/cells.tsx'
import { Failure, Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { text } from './text.ts'

export function AppealTag({ appeal: { outcome, handlerName } }: { appeal: AppealRow }) {
  if (outcome) return <Tag tone={outcome === 'pardoned' ? 'good' : 'plain'}>{text.states[outcome]}</Tag>
  return handlerName ? <Tag tone="info">{text.handledBy(handlerName)}</Tag> : <Tag tone="wary">{text.states.open}</Tag>
}

function Take({ appeal: { id, handlerId } }: { appeal: AppealRow }) {
  const held = useSession().data?.staff?.id === handlerId
  const claim = useAction(appealsApi.claim)
  if (!useMay()(appealsApi.claim)) return null
  return (
    <>
      {claim.error && <Failure error={claim.error} />}
      <Button
        variant="subtle"
        onClick={() => claim.mutate({ id, mine: !held, reason: held ? text.puttingBack : text.taking })}
      >
        {held ? text.putBack : handlerId ? text.takeOver : text.take}
      </Button>
    </>
  )
}

function Decide({ appeal, outcome, refund }: { appeal: AppealRow; outcome: AppealOutcome; refund: number }) {
  const [reply, setReply] = useInputState(text.replies[outcome])
  const { name } = appeal.player
  const wording =
    outcome === 'pardoned'
      ? { label: penalties.pardon, effect: penalties.pardonEffect(name, refund), reasons: penalties.pardonReasons }
      : { label: text.uphold, effect: text.upholdEffect(name), reasons: text.upholdReasons }
  return (
    <Action
      {...wording}
      look={outcome === 'pardoned' ? 'primary' : undefined}
      endpoint={appealsApi.decide}
      input={{ id: appeal.id, outcome, reply }}
    >
      <Textarea label={text.reply} rows={3} value={reply} onChange={setReply} />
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
            title={text.from(appeal.player.name)}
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
