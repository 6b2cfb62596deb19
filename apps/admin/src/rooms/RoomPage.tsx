import { SimpleGrid, Text, Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import type { Hearts } from '@seatkeeper/hearts'
import { type EndedRoom, roomsApi } from '@seatkeeper/protocol/admin'
import { type Board, inMatch, isPrivate, type SeatStep, type TableView } from '@seatkeeper/table'
import { pace, useRead } from '../api/queries.ts'
import { duration } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { useId } from '../ui/address.ts'
import { ReplayLink, Tag, Typed, When } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Page, Panel } from '../ui/Page.tsx'
import { Seated, StateTag, whyVoid } from './Rooms.tsx'
import { SeatCard } from './SeatCard.tsx'
import { Steps } from './Steps.tsx'
import { text } from './text.ts'

function Actions({ board }: { board: Board<Hearts> }) {
  const { id } = board
  const [message, setMessage] = useInputState('')
  const pause = board.clock.pause ? (
    <Action
      key="resume"
      label={text.resume}
      look="primary"
      endpoint={roomsApi.resume}
      input={{ id }}
      effect={text.resumeEffect}
      reasons={text.resumeReasons}
    />
  ) : (
    <Action
      key="pause"
      label={text.pause}
      endpoint={roomsApi.pause}
      input={{ id }}
      effect={text.pauseEffect(duration(board.rules.table.pause))}
      reasons={text.pauseReasons}
    />
  )
  return (
    <>
      {inMatch(board) && pause}
      <Action
        label={text.message}
        endpoint={roomsApi.message}
        input={{ id, text: message }}
        effect={text.messageEffect}
        reasons={text.messageReasons}
      >
        <Textarea label={text.messageField} rows={3} value={message} onChange={setMessage} data-autofocus />
      </Action>
      <Action
        label={text.void}
        look="danger"
        endpoint={roomsApi.void}
        input={{ id }}
        effect={board.mode === 'tournament' ? `${text.voidEffect} ${text.voidInTournament}` : text.voidEffect}
        reasons={text.voidReasons}
      />
    </>
  )
}

function Tags({ view: { board, game } }: { view: TableView<Hearts> }) {
  return (
    <>
      <Tag>{isPrivate(board) ? text.private : words.modes[board.mode]}</Tag>
      <StateTag state={board.clock.pause ? 'paused' : inMatch(board) ? 'playing' : 'waiting'} />
      {game && <Tag>{text.hand(game.handNumber)}</Tag>}
    </>
  )
}

const Ended = ({ room }: { room: EndedRoom }) => (
  <Panel title={text.ended} actions={<ReplayLink id={room.id} />}>
    <Facts
      facts={[
        [words.state, text.endings[room.status]],
        [words.reason, <Typed key="why">{whyVoid(room)}</Typed>],
        [words.mode, words.modes[room.mode]],
        [words.when, <When key="at" at={room.createdAt} />],
        [text.players, <Seated key="players" players={room.players} />],
      ]}
    />
  </Panel>
)

export function RoomPage() {
  const id = useId()
  const title = text.room(id.slice(0, 8))
  return (
    <Loaded query={useRead(roomsApi.read, { id }, { every: pace.live })}>
      {(room) => {
        if (room.kind === 'ended') {
          return (
            <Page title={title}>
              <Ended room={room} />
            </Page>
          )
        }
        // The protocol carries a game's payloads as opaque, and only an app knows the game.
        const view = room.view as TableView<Hearts>
        return (
          <Page title={title} tags={<Tags view={view} />} actions={<Actions board={view.board} />}>
            <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }}>
              {view.board.seats.map((_, seat) => (
                <SeatCard
                  key={seat}
                  view={view}
                  seat={seat}
                  now={room.serverTime}
                  latency={room.latencies[seat] ?? null}
                />
              ))}
            </SimpleGrid>
            <Text size="sm" c="dimmed">
              {text.hidden}
            </Text>
            <Steps board={view.board} steps={room.steps as SeatStep<Hearts>[]} />
          </Page>
        )
      }}
    </Loaded>
  )
}
