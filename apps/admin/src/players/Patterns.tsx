import { Stack, Text } from '@mantine/core'
import { evidenceApi } from '@seatkeeper/api/admin'
import type { Read } from '@seatkeeper/api/react'
import type { ReactNode } from 'react'
import { useRead } from '../api/endpoints.ts'
import { number } from '../i18n/format.ts'
import { PlayerLink } from '../ui/cells.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { t } from './evidence/text.ts'

/** They take a while to work out, and change slowly. */
const once = { every: 0, revalidateOnFocus: false }

interface Props<Row> {
  of: 'pairs' | 'slow'
  query: Read<Row[]>
  children: (row: Row) => ReactNode
}

function Findings<Row>({ of, query, children }: Props<Row>) {
  return (
    <Panel title={t(`${of}.title`)}>
      <Stack gap="sm">
        <Text c="dimmed">{t(`${of}.note`)}</Text>
        <Loaded query={query}>
          {(rows) => (rows.length > 0 ? rows.map(children) : <Text>{t(`${of}.none`)}</Text>)}
        </Loaded>
      </Stack>
    </Panel>
  )
}

export const Patterns = () => (
  <Stack maw={900}>
    <Findings of="pairs" query={useRead(evidenceApi.pairs, {}, once)}>
      {({ players: [one, other], matches, together, expected }) => (
        <div key={one.id + other.id}>
          <PlayerLink player={one} /> · <PlayerLink player={other} />
          <Text size="sm">{t('pairs.found', { matches, together, expected: number(expected) })}</Text>
        </div>
      )}
    </Findings>
    <Findings of="slow" query={useRead(evidenceApi.slowPlayers, {}, once)}>
      {({ player, ...counts }) => (
        <div key={player.id}>
          <PlayerLink player={player} />
          <Text size="sm">{t('slow.found', counts)}</Text>
        </div>
      )}
    </Findings>
  </Stack>
)
