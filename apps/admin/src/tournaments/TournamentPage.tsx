import { Alert, Group, SimpleGrid, Table, Text } from '@mantine/core'
import { hasTarget } from '@seatkeeper/api'
import { tournamentsApi } from '@seatkeeper/api/admin'
import type { EntrantResult, Heat, HeatOutcome, Standings } from '@seatkeeper/api/tournaments'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { pace, useRead } from '../api/endpoints.ts'
import { Action } from '../ui/Action.tsx'
import { useId } from '../ui/address.ts'
import { CsvButton } from '../ui/CsvButton.tsx'
import { PlayerLink, RoomLink, Tag, type Tone } from '../ui/cells.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Figure, Page, Panel } from '../ui/Page.tsx'
import { dateTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Ranking } from '../ui/Ranking.tsx'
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
          {players.map(({ outcome, score, points, ...player }) => (
            <Table.Tr key={player.id}>
              <Table.Td>
                <PlayerLink player={player} />
              </Table.Td>
              <Table.Td>
                {outcome && <Tag tone={tones[outcome]}>{t(`outcomes.${outcome}`, { count: points ?? 0 })}</Tag>}
              </Table.Td>
              <Table.Td ta="right">{score ?? '—'}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Panel>
  )
}

function Results({ tournament: { id, format, results } }: { tournament: Standings }) {
  const figures = format === 'points' ? (['points', 'played', 'wins', 'score'] as const) : (['played', 'wins'] as const)
  return (
    <Panel title={t('standings')} actions={<CsvButton endpoint={tournamentsApi.export} query={{ id }} />}>
      <Ranking
        rows={results}
        columns={[
          { title: t('columns.place'), cell: (row) => row.place ?? '—' },
          {
            title: words('player'),
            cell: (row) => (
              <>
                <PlayerLink player={row} />{' '}
                {row.disqualified ? (
                  <Tag tone="bad">{t('outcomes.disqualified')}</Tag>
                ) : (
                  row.withdrawn && <Tag>{t('withdrawn')}</Tag>
                )}
              </>
            ),
          },
          ...figures.map((figure) => ({ title: t(`columns.${figure}`), cell: (row: EntrantResult) => row[figure] })),
        ]}
      />
    </Panel>
  )
}

function Timing({ tournament }: { tournament: Standings }) {
  const { status, plannedAt, startsItself, checkInMinutes, checkInOpen, cancelledBecause } = tournament
  if (cancelledBecause) return <Alert color="red">{t(`cancelledBecause.${cancelledBecause}`)}</Alert>
  if (status !== 'open' || plannedAt === null) return null
  return (
    <Text>
      {t(startsItself ? 'startsAt' : 'plannedFor', { time: dateTime(plannedAt) })}{' '}
      {checkInMinutes !== null && t(checkInOpen ? 'checkInIsOpen' : 'checkInOpens', { minutes: checkInMinutes })}
    </Text>
  )
}

function Controls({
  tournament: { id, status, entrantCount, checkInMinutes, checkedInCount },
}: {
  tournament: Standings
}) {
  if (status !== 'open' && status !== 'running') return null
  return (
    <>
      {status === 'open' && (
        <Action
          label={t('start')}
          look="primary"
          endpoint={tournamentsApi.start}
          input={{ id }}
          effect={t('startEffect', { entrants: checkInMinutes === null ? entrantCount : checkedInCount })}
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
  const id = useId()
  const [page, setPage] = useState(1)
  return (
    <Loaded query={useRead(tournamentsApi.read, { id, page }, { every: pace.live, keep: true })}>
      {(tournament) => (
        <Page
          title={tournament.name}
          tags={
            <>
              <StatusTag status={tournament.status} />
              <Text c="dimmed">
                {titleOfGame(tournament.game)} · {t(`formats.${tournament.format}`)}
              </Text>
            </>
          }
          actions={<Controls tournament={tournament} />}
        >
          <Timing tournament={tournament} />
          <SimpleGrid cols={{ base: 2, md: tournament.checkInMinutes === null ? 4 : 5 }}>
            <Figure label={t('entrants')} value={tournament.entrantCount} />
            {tournament.checkInMinutes !== null && <Figure label={t('checkedIn')} value={tournament.checkedInCount} />}
            {hasTarget(gameWithId(tournament.game)) && <Figure label={t('target')} value={tournament.targetScore} />}
            <Figure label={t('round')} value={[tournament.round || '—', tournament.rounds ?? []].flat().join(' / ')} />
            <Figure label={t('winner')} value={tournament.winner ? <PlayerLink player={tournament.winner} /> : '—'} />
          </SimpleGrid>
          {tournament.results.length > 0 && <Results tournament={tournament} />}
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
                <span key={player.id}>
                  <PlayerLink player={player} /> {player.checkedIn && <Tag tone="good">{t('checkedIn')}</Tag>}
                </span>
              ))}
            </Group>
          </Panel>
          <Pager page={page} more={tournament.more} onTurn={setPage} />
        </Page>
      )}
    </Loaded>
  )
}
