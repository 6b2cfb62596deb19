import { SimpleGrid, Text, Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { type EndedRoom, roomsApi } from '@seatkeeper/api/admin'
import { titleOf } from '@seatkeeper/react/games'
import {
  type Board,
  type GameTypes,
  inMatch,
  isPractice,
  isPrivate,
  type SeatStep,
  type TableView,
} from '@seatkeeper/table'
import { pace, useRead } from '../api/endpoints.ts'
import { gameAt, titleOfGame } from '../games/catalogue.ts'
import { duration } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { useId } from '../ui/address.ts'
import { ModeOfMatch, ReplayLink, Tag, Typed, When } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Page, Panel } from '../ui/Page.tsx'
import { Seated, StateTag, whyVoid } from './Rooms.tsx'
import { SeatCard } from './SeatCard.tsx'
import { Steps } from './Steps.tsx'
import { t } from './text.ts'
import { VoidTable } from './VoidTable.tsx'

function Actions({ board }: { board: Board<GameTypes> }) {
  const { id } = board
  const [message, setMessage] = useInputState('')
  const pause = board.clock.pause ? (
    <Action
      key="resume"
      label={t('resume')}
      look="primary"
      endpoint={roomsApi.resume}
      input={{ id }}
      effect={t('resumeEffect')}
      reasons={t.all('resumeReasons')}
    />
  ) : (
    <Action
      key="pause"
      label={t('pause')}
      endpoint={roomsApi.pause}
      input={{ id }}
      effect={t('pauseEffect', { length: duration(board.rules.table.pause) })}
      reasons={t.all('pauseReasons')}
    />
  )
  return (
    <>
      {inMatch(board) && pause}
      <Action
        label={t('message')}
        endpoint={roomsApi.message}
        input={{ id, text: message }}
        effect={t('messageEffect')}
        reasons={t.all('messageReasons')}
      >
        <Textarea label={t('messageField')} rows={3} value={message} onChange={setMessage} data-autofocus />
      </Action>
      <VoidTable id={id} look="danger" inTournament={board.mode === 'tournament'} />
    </>
  )
}

function Tags({ view: { board, game } }: { view: TableView<GameTypes> }) {
  return (
    <>
      <Tag>{titleOf(gameAt(board).rules)}</Tag>
      <Tag>{isPrivate(board) ? t('private') : words(`modes.${board.mode}`)}</Tag>
      {isPractice(board) && <Tag>{words('practice')}</Tag>}
      <StateTag state={board.clock.pause ? 'paused' : inMatch(board) ? 'playing' : 'waiting'} />
      {game !== null && <Tag>{t('hand', { number: gameAt(board).ui.handNumber(game) })}</Tag>}
    </>
  )
}

const Ended = ({ room }: { room: EndedRoom }) => (
  <Panel title={t('ended')} actions={<ReplayLink id={room.id} />}>
    <Facts
      facts={[
        [words('state'), t(`endings.${room.status}`)],
        [words('reason'), <Typed key="why">{whyVoid(room)}</Typed>],
        [words('game'), titleOfGame(room.game)],
        [words('mode'), <ModeOfMatch key="mode" mode={words(`modes.${room.mode}`)} practice={room.practice} />],
        [words('when'), <When key="at" at={room.createdAt} />],
        [t('players'), <Seated key="players" players={room.players} />],
      ]}
    />
  </Panel>
)

export function RoomPage() {
  const id = useId()
  const title = t('room', { id: id.slice(0, 8) })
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
        const view = room.view as TableView<GameTypes>
        return (
          <Page title={title} tags={<Tags view={view} />} actions={<Actions board={view.board} />}>
            <SimpleGrid cols={{ base: 1, xs: 2, lg: view.board.seats.length }}>
              {view.board.seats.map((_, seat) => (
                <SeatCard
                  key={seat}
                  view={view}
                  seat={seat}
                  now={room.serverTime}
                  latency={room.latencies[seat] ?? null}
                  line={room.lines[seat] ?? null}
                />
              ))}
            </SimpleGrid>
            <Text size="sm" c="dimmed">
              {t('hidden')}
            </Text>
            <Steps board={view.board} steps={room.steps as SeatStep<GameTypes>[]} />
          </Page>
        )
      }}
    </Loaded>
  )
}
