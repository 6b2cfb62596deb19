import { Group } from '@mantine/core'
import { type EndedRoom, type Player, type RoomRow, roomsApi } from '@seatkeeper/api/admin'
import { pace } from '../api/endpoints.ts'
import { titleOfGame } from '../games/catalogue.ts'
import { words } from '../i18n/words.ts'
import { ModeOfMatch, PlayerLink, RoomLink, Tag, Typed, When } from '../ui/cells.tsx'
import { ChoiceFilter, PlayerFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { t } from './text.ts'

const tones = { waiting: 'plain', playing: 'good', paused: 'wary' } as const

export const StateTag = ({ state }: Pick<RoomRow, 'state'>) => <Tag tone={tones[state]}>{t(`states.${state}`)}</Tag>

export function Seated({ players }: { players: (Player & { away?: boolean; score?: number | null })[] }) {
  return (
    <Group gap="md" style={{ rowGap: 2 }}>
      {players.map((player) => (
        <span key={player.id}>
          <PlayerLink player={player} /> {player.away && <Tag tone="bad">{t('away')}</Tag>} {player.score}
        </span>
      ))}
    </Group>
  )
}

export const whyVoid = ({ status, voidReason }: EndedRoom) => (status === 'void' ? (voidReason ?? t('deserted')) : '—')

const Live = () => (
  <ListTable
    endpoint={roomsApi.list}
    every={2 * pace.live}
    empty={t('empty')}
    filters={
      <>
        <PlayerFilter />
        <ChoiceFilter name="mode" label={words('mode')} labels={words.all('modes')} />
        <ChoiceFilter name="state" label={words('state')} labels={{ ...t.all('states'), away: t('someoneAway') }} />
      </>
    }
    columns={[
      { title: words('table'), cell: (row) => <RoomLink id={row.id} /> },
      { title: words('game'), cell: (row) => titleOfGame(row.game) },
      {
        title: words('mode'),
        sort: 'mode',
        cell: (row) => (
          <ModeOfMatch mode={row.private ? t('private') : words(`modes.${row.mode}`)} practice={row.practice} />
        ),
      },
      { title: words('state'), sort: 'state', cell: (row) => <StateTag state={row.state} /> },
      { title: t('players'), cell: (row) => <Seated players={row.players} /> },
      { title: t('away'), sort: 'away', cell: (row) => row.away },
      { title: t('steps'), sort: 'steps', cell: (row) => row.steps },
    ]}
  />
)

const Ended = () => (
  <ListTable
    endpoint={roomsApi.ended}
    empty={t('noneEnded')}
    filters={<ChoiceFilter name="status" label={words('state')} labels={t.all('endings')} usual="void" />}
    columns={[
      { title: words('when'), sort: 'createdAt', cell: (row) => <When at={row.createdAt} /> },
      { title: words('table'), cell: (row) => <RoomLink id={row.id} /> },
      { title: words('game'), cell: (row) => titleOfGame(row.game) },
      {
        title: words('mode'),
        cell: (row) => <ModeOfMatch mode={words(`modes.${row.mode}`)} practice={row.practice} />,
      },
      { title: t('players'), cell: (row) => <Seated players={row.players} /> },
      { title: words('reason'), cell: (row) => <Typed>{whyVoid(row)}</Typed> },
    ]}
  />
)

export const Rooms = () => (
  <Page title={t('title')}>
    <Sections
      sections={{ live: { label: t('live'), content: <Live /> }, ended: { label: t('ended'), content: <Ended /> } }}
    />
  </Page>
)
