import { Group, Pagination, SimpleGrid, Table, Text } from '@mantine/core'
import { tournamentsApi } from '@seatkeeper/protocol/admin'
import type { BerthOutcome, Heat, Standings } from '@seatkeeper/protocol/tournaments'
import { useParams } from '@tanstack/react-router'
import { useState } from 'react'
import { pace, useRead } from '../api/queries.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, RoomLink, Tag, type Tone } from '../ui/cells.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Figure, Page, Panel } from '../ui/Page.tsx'
import { StatusTag } from './Tournaments.tsx'
import { text } from './text.ts'

const tones: Partial<Record<BerthOutcome, Tone>> = { won: 'good', advanced: 'good', disqualified: 'bad' }

function HeatPanel({ heat: { round, number, final, state, table, voids, players } }: { heat: Heat }) {
  return (
    <Panel
      title={final ? text.final : text.heat(round, number)}
      actions={
        <Group gap="xs">
          {voids > 0 && <Tag tone="wary">{text.voids(voids)}</Tag>}
          <Tag tone={state === 'playing' ? 'info' : 'plain'}>{text.heatStates[state]}</Tag>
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
              <Table.Td>{outcome && <Tag tone={tones[outcome]}>{text.outcomes[outcome]}</Tag>}</Table.Td>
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
          label={text.start}
          look="primary"
          endpoint={tournamentsApi.start}
          input={{ id }}
          effect={text.startEffect(entrantCount)}
          reasons={text.startReasons}
        />
      )}
      <Action
        label={text.cancel}
        look="danger"
        endpoint={tournamentsApi.cancel}
        input={{ id }}
        effect={text.cancelEffect}
        reasons={text.cancelReasons}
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
          tags={<StatusTag status={tournament.status} />}
          actions={<Controls tournament={tournament} />}
        >
          <SimpleGrid cols={{ base: 2, md: 4 }}>
            <Figure label={text.entrants} value={tournament.entrantCount} />
            <Figure label={text.target} value={tournament.targetScore} />
            <Figure label={text.round} value={tournament.round || '—'} />
            <Figure label={text.winner} value={tournament.winner ? <PlayerLink player={tournament.winner} /> : '—'} />
          </SimpleGrid>
          <SimpleGrid cols={{ base: 1, md: 2, xl: 3 }}>
            {tournament.heats
              .toSorted((a, b) => b.round - a.round)
              .map((heat) => (
                <HeatPanel key={`${heat.round} ${heat.number}`} heat={heat} />
              ))}
          </SimpleGrid>
          <Panel title={text.entrants}>
            {tournament.entrantCount === 0 && <Text c="dimmed">{text.nobody}</Text>}
            <Group>
              {tournament.entrants.map((player) => (
                <PlayerLink key={player.id} player={player} />
              ))}
            </Group>
          </Panel>
          <Pagination
            value={page}
            total={page + Number(tournament.more)}
            onChange={setPage}
            withControls={false}
            hideWithOnePage
          />
        </Page>
      )}
    </Loaded>
  )
}
