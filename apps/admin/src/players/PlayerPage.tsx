import { Code, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { type PlayerFile, playersApi } from '@seatkeeper/api/admin'
import { sanctionKind } from '@seatkeeper/api/discipline'
import { AbandonList } from '../abandons/Abandons.tsx'
import { pace, useRead } from '../api/endpoints.ts'
import { Related } from './Related.tsx'
import { titleOfGame } from '../games/catalogue.ts'
import { day, dayAndTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { AppealsOf } from '../inbox/Appeals.tsx'
import { BrowserRestrictions } from '../penalties/BrowserRestrictions.tsx'
import { PenaltyList } from '../penalties/Penalties.tsx'
import { Impose, SanctionList } from '../penalties/Sanctions.tsx'
import { Action } from '../ui/Action.tsx'
import { useId } from '../ui/address.ts'
import { RoomLink, Tag } from '../ui/cells.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Figure, Page } from '../ui/Page.tsx'
import { Secret } from '../ui/Secret.tsx'
import { Sections } from '../ui/Sections.tsx'
import { Notes } from './Notes.tsx'
import { AccountTag } from './Players.tsx'
import { Absences, Ledger, Matches } from './records.tsx'
import { t } from './text.ts'

function Actions({ player }: { player: PlayerFile }) {
  const { id } = player
  const [name, setName] = useInputState('')
  return (
    <>
      <Action
        label={t('rename')}
        endpoint={playersApi.rename}
        input={{ id, name }}
        effect={t('renameEffect', { name: player.name })}
        reasons={t.all('renameReasons')}
      >
        <TextInput label={t('newName')} value={name} onChange={setName} data-autofocus />
      </Action>
      {player.registered && (
        <Action
          label={t('reset')}
          endpoint={playersApi.resetPassword}
          input={{ id }}
          effect={t('resetEffect', { name: player.name })}
          reasons={t.all('resetReasons')}
          result={({ password }) => <Secret label={t('newPassword')} note={t('shownOnce')} value={password} />}
        />
      )}
      {sanctionKind.options.map((kind) => (
        <Impose key={kind} player={player} kind={kind} />
      ))}
    </>
  )
}

function Tags({ player }: { player: PlayerFile }) {
  return (
    <>
      <AccountTag player={player} />
      {player.online ? <Tag tone="good">{t('online')}</Tag> : <Tag>{t('offline')}</Tag>}
      {player.restrictions.map((kind) => (
        <Tag key={kind} tone="bad">
          {words(`sanctions.${kind}`)}
        </Tag>
      ))}
    </>
  )
}

export function PlayerPage() {
  const id = useId()
  const tabs = t.all('tabs')
  return (
    <Loaded query={useRead(playersApi.read, { id }, { every: pace.brisk })}>
      {(player) => (
        <Page
          key={id}
          title={player.name}
          tags={<Tags player={player} />}
          actions={!player.deletedAt && <Actions player={player} />}
        >
          <Code w="fit-content">{id}</Code>
          <SimpleGrid cols={{ base: 2, lg: 5 }}>
            {Object.entries(player.ratings).map(([game, rating]) => (
              <Figure key={game} label={`${words('rating')} · ${titleOfGame(game)}`} value={rating} />
            ))}
            <Figure label={t('counting')} value={player.counting} />
            <Figure label={t('seat')} value={player.tableId ? <RoomLink id={player.tableId} /> : '—'} />
            <Figure label={t('lastSeen')} value={dayAndTime(player.lastSeenAt)} />
            <Figure label={t('joined')} value={day(player.createdAt)} />
          </SimpleGrid>
          <Sections
            sections={{
              abandons: { label: tabs.abandons, content: <AbandonList player={id} /> },
              matches: { label: tabs.matches, content: <Matches id={id} /> },
              ledger: { label: tabs.ledger, content: <Ledger id={id} /> },
              absences: { label: tabs.absences, content: <Absences id={id} /> },
              penalties: { label: tabs.penalties, content: <PenaltyList player={id} /> },
              sanctions: { label: tabs.sanctions, content: <SanctionList player={id} /> },
              appeals: { label: tabs.appeals, content: <AppealsOf player={id} /> },
              related: {
                label: tabs.related,
                content: (
                  <Stack>
                    <Related player={player} />
                    <BrowserRestrictions player={id} />
                  </Stack>
                ),
              },
              notes: { label: tabs.notes, content: <Notes id={id} /> },
            }}
          />
        </Page>
      )}
    </Loaded>
  )
}
