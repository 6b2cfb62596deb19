import { Group, Paper, Stack, Text } from '@mantine/core'
import { roomsApi } from '@seatkeeper/api/admin'
import type { Duration, Instant, Line } from '@seatkeeper/protocol'
import { describeLine } from '@seatkeeper/react'
import type { GameTypes } from '@seatkeeper/table'
import {
  type Human,
  inMatch,
  isPlayer,
  isUntimed,
  nextLimit,
  type TableView,
  tableTime,
  timeLeftAway,
} from '@seatkeeper/table'
import { gameAt } from '../games/catalogue.ts'
import { clock } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, Tag } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { t } from './text.ts'

function Presence({ human: { presence, background, autoplaySince, grace } }: { human: Human }) {
  if (presence.kind === 'abandoned' || presence.kind === 'kicked') return <Tag>{t(presence.kind)}</Tag>
  return (
    <>
      {presence.kind === 'here' && <Tag tone="good">{words('seatStates.connected')}</Tag>}
      {presence.kind === 'disconnected' && <Tag tone="bad">{words(`absences.${presence.reason}`)}</Tag>}
      {background && <Tag tone="info">{words('seatStates.background')}</Tag>}
      {autoplaySince !== null && <Tag tone="wary">{words('seatStates.autoplay')}</Tag>}
      {grace && <Tag tone="info">{t('grace')}</Tag>}
    </>
  )
}

interface Props {
  view: TableView<GameTypes>
  seat: number
  now: Instant
  latency: Duration | null
  line: Line | null
}

export function SeatCard({ view: { board, game }, seat, now, latency, line }: Props) {
  const occupant = board.seats[seat]
  const human = occupant?.kind === 'human' ? occupant : undefined
  const playing = isPlayer(human) && inMatch(board) ? human : undefined
  const time = tableTime(board.clock, now)
  const decision = board.decisions[seat]
  const limit = playing ? nextLimit(playing, board.rules).time : Infinity
  const { rules, ui } = gameAt(board)
  const points = game === null ? undefined : ui.pointsInHand?.(game, seat)
  const thisHand = points ? ` (${t('thisHand', { points })})` : ''
  const ownFacts = game !== null && ui.seatFact ? [ui.seatFact(game, seat)] : []

  return (
    <Paper
      p="md"
      role="group"
      aria-label={human?.name}
      style={decision ? { borderColor: 'var(--mantine-primary-color-filled)' } : {}}
    >
      <Stack gap="xs">
        <Group justify="space-between" wrap="nowrap" h={26}>
          <Text fw={600} truncate>
            {human ? (
              <PlayerLink player={{ id: human.account, name: human.name }} />
            ) : occupant?.kind === 'bot' ? (
              words('bot')
            ) : (
              t('emptySeat')
            )}
          </Text>
          {isPlayer(human) && (
            <Action
              key={human.account}
              label={t('kick')}
              look="row"
              endpoint={roomsApi.kick}
              input={{ id: board.id, account: human.account }}
              effect={t('kickEffect', { name: human.name })}
              reasons={t.all('kickReasons')}
              reasonIsShown
            />
          )}
        </Group>
        <Group gap={4} mih={20}>
          {human && <Presence human={human} />}
        </Group>
        <Facts
          facts={[
            [t('score'), game !== null ? `${rules.scores(game)[seat]}${thisHand}` : '—'],
            [t('latency'), latency === null || human?.presence.kind !== 'here' ? '—' : `${latency} ms`],
            [t('line'), line && human?.presence.kind === 'here' ? describeLine(line) : '—'],
            [
              t('decision'),
              playing && decision && !isUntimed(board)
                ? clock(decision.since + board.rules.limits.decision - time)
                : '—',
            ],
            [t('timeLeft'), playing ? clock(timeLeftAway(playing, board.rules, time)) : '—'],
            [t('abandonsIn'), Number.isFinite(limit) ? clock(limit - time) : '—'],
            ...ownFacts,
          ]}
        />
      </Stack>
    </Paper>
  )
}
