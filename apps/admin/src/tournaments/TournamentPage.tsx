import { Group, SimpleGrid, Table, Text } from '@mantine/core'
import { hasTarget } from '@seatkeeper/api'
import { tournamentsApi } from '@seatkeeper/api/admin'
import type { Heat, HeatOutcome, Standings } from '@seatkeeper/api/tournaments'
import { Pager } from '@seatkeeper/react/ui'
import { useParams } from '@tanstack/react-router'
import { useState } from 'react'
import { pace, useRead } from '../api/endpoints.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, RoomLink, Tag, type Tone } from '../ui/cells.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Figure, Page, Panel } from '../ui/Page.tsx'
import { StatusTag } from './Tournaments.tsx'
import { gameWithId, titleOfGame } from '../games/catalogue.ts'
import { t } from './text.ts'

const tones: Partial<Record<HeatOutcome, Tone>> = { won: 'good', advanced: 'good', disqualified: 'bad' }

function HeatPanel({ heat: { round, number, final, state, table, voids, players } }: { heat: Heat }) {
  return (
    <Panel
      title={final ? t('final') : t('heat', { round, table: number })}
      actions={
        <Group gap="xs">
          {voids > 0 && <Tag tone="wary">{t('voids', { times: voids })}</Tag>}
          <Tag tone={state === 'playing' ? 'info' : 'plain'}>{t(`heatStates.${state}`)}</Tag>
          {table && <RoomLink id={table} />}
        </Group>
      }
    >
      <Table>
        <Table.Tbody>
          {players.map(({ outcome, score, ...player }) => (
            <Table.Tr key={player.id}>
              <Table.Td>
                <PlayerLink player={player} />
              </Table.Td>
              <Table.Td>{outcome && <Tag tone={tones[outcome]}>{t(`outcomes.${outcome}`)}</Tag>}</Table.Td>
              <Table.Td ta="right">{score ?? '—'}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Panel>
  )
}

function Controls({ tournament: { id, status, entrantCount } }: { tournament: Standings }) {
  if (status !== 'open' && status !== 'running') return null
  return (
    <>
      {status === 'open' && (
        <Action
          label={t('start')}
          look="primary"
          endpoint={tournamentsApi.start}
          input={{ id }}
          effect={t('startEffect', { entrants: entrantCount })}
          reasons={t.all('startReasons')}
        />
      )}
      <Action
        label={t('cancel')}
        look="danger"
        endpoint={tournamentsApi.cancel}
        input={{ id }}
        effect={t('cancelEffect')}
        reasons={t.all('cancelReasons')}
      />
    </>
  )
}

export function TournamentPage() {
  const { id = '' } = useParams({ strict: false })
  const [page, setPage] = useState(1)
  return (
    <Loaded query={useRead(tournamentsApi.read, { id, page }, { every: pace.live, keep: true })}>
      {(tournament) => (
        <Page
          title={tournament.name}
          tags={
            <>
              <StatusTag status={tournament.status} />
              <Text c="dimmed">{titleOfGame(tournament.game)}</Text>
            </>
          }
          actions={<Controls tournament={tournament} />}
        >
          <SimpleGrid cols={{ base: 2, md: 4 }}>
            <Figure label={t('entrants')} value={tournament.entrantCount} />
            {hasTarget(gameWithId(tournament.game)) && <Figure label={t('target')} value={tournament.targetScore} />}
            <Figure label={t('round')} value={tournament.round || '—'} />
            <Figure label={t('winner')} value={tournament.winner ? <PlayerLink player={tournament.winner} /> : '—'} />
          </SimpleGrid>
          <SimpleGrid cols={{ base: 1, md: 2, xl: 3 }}>
            {tournament.heats
              .toSorted((a, b) => b.round - a.round)
              .map((heat) => (
                <HeatPanel key={`${heat.round} ${heat.number}`} heat={heat} />
              ))}
          </SimpleGrid>
          <Panel title={t('entrants')}>
            {tournament.entrantCount === 0 && <Text c="dimmed">{t('nobody')}</Text>}
            <Group>
              {tournament.entrants.map((player) => (
                <PlayerLink key={player.id} player={player} />
              ))}
            </Group>
          </Panel>
          <Pager page={page} more={tournament.more} onTurn={setPage} />
        </Page>
      )}
    </Loaded>
  )
}
