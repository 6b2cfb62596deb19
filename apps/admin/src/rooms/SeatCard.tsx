import { Group, Paper, Stack, Text } from '@mantine/core'
import { type Hearts, type HeartsView, sortCards } from '@seatkeeper/hearts'
import type { Duration, Instant } from '@seatkeeper/protocol'
import { roomsApi } from '@seatkeeper/protocol/admin'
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
import { card, clock } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, Tag } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { text } from './text.ts'

function Presence({ human: { presence, background, autoplaySince, grace } }: { human: Human }) {
  if (presence.kind === 'abandoned' || presence.kind === 'kicked') return <Tag>{text[presence.kind]}</Tag>
  return (
    <>
      {presence.kind === 'here' && <Tag tone="good">{words.seatStates.connected}</Tag>}
      {presence.kind === 'disconnected' && <Tag tone="bad">{words.absences[presence.reason]}</Tag>}
      {background && <Tag tone="info">{words.seatStates.background}</Tag>}
      {autoplaySince !== null && <Tag tone="wary">{words.seatStates.autoplay}</Tag>}
      {grace && <Tag tone="info">{text.grace}</Tag>}
    </>
  )
}

/** Only what was played in the open. When a hand is over, that is all of it. */
function cardsShown(game: HeartsView | null, seat: number): [string, string] {
  const over = game?.phase === 'between' || game?.phase === 'over'
  const plays = over ? game.tricks.flatMap((trick) => trick.plays) : (game?.trick ?? [])
  const cards = sortCards(plays.filter((play) => play.seat === seat).map((play) => play.card))
  return [over ? text.held : text.onTable, cards.map(card).join(' ') || '—']
}

interface Props {
  view: TableView<Hearts>
  seat: number
  now: Instant
  latency: Duration | null
}

export function SeatCard({ view: { board, game }, seat, now, latency }: Props) {
  const occupant = board.seats[seat]
  const human = occupant?.kind === 'human' ? occupant : undefined
  const playing = isPlayer(human) && inMatch(board) ? human : undefined
  const time = tableTime(board.clock, now)
  const decision = board.decisions[seat]
  const limit = playing ? nextLimit(playing, board.rules).time : Infinity
  const thisHand = game?.phase === 'playing' ? ` (${text.thisHand(game.points[seat] ?? 0)})` : ''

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
              words.bot
            ) : (
              text.emptySeat
            )}
          </Text>
          {isPlayer(human) && (
            <Action
              key={human.account}
              label={text.kick}
              look="row"
              endpoint={roomsApi.kick}
              input={{ id: board.id, account: human.account }}
              effect={text.kickEffect(human.name)}
              reasons={text.kickReasons}
              reasonIsShown
            />
          )}
        </Group>
        <Group gap={4} mih={20}>
          {human && <Presence human={human} />}
        </Group>
        <Facts
          facts={[
            [text.score, game ? `${game.totals[seat]}${thisHand}` : '—'],
            [text.latency, latency === null || human?.presence.kind !== 'here' ? '—' : `${latency} ms`],
            [
              text.decision,
              playing && decision && !isUntimed(board)
                ? clock(decision.since + board.rules.limits.decision - time)
                : '—',
            ],
            [text.timeLeft, playing ? clock(timeLeftAway(playing, board.rules, time)) : '—'],
            [text.abandonsIn, Number.isFinite(limit) ? clock(limit - time) : '—'],
            cardsShown(game, seat),
          ]}
        />
      </Stack>
    </Paper>
  )
}
