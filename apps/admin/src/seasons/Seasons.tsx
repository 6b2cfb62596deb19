import { Group, Stack, Text } from '@mantine/core'
import { seasonsApi } from '@seatkeeper/api/admin'
import type { Season } from '@seatkeeper/api/seasons'
import { calendarDate } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Tag, To, Typed } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { AddSeason, ChangeSeason, RemoveSeason } from './actions.tsx'
import { t } from './text.ts'

const tones = { coming: 'info', current: 'good', past: 'plain' } as const

export const StateTag = ({ state }: Pick<Season, 'state'>) => <Tag tone={tones[state]}>{t(`states.${state}`)}</Tag>

export const Seasons = () => (
  <Stack gap="sm">
    <Group justify="space-between">
      <Text size="sm" c="dimmed">
        {t('rule')}
      </Text>
      <AddSeason />
    </Group>
    <ListTable
      endpoint={seasonsApi.list}
      empty={t('none')}
      columns={[
        {
          title: words('name'),
          sort: 'name',
          cell: (row) => (
            <To path={`/seasons/${row.id}`}>
              <Typed>{row.name}</Typed>
            </To>
          ),
        },
        { title: t('firstDay'), cell: (row) => calendarDate(row.firstDay) },
        { title: t('lastDay'), sort: 'lastDay', cell: (row) => calendarDate(row.lastDay) },
        { title: words('state'), cell: (row) => <StateTag state={row.state} /> },
        {
          title: words('actions'),
          cell: (row) => (
            <Group gap="xs" wrap="nowrap">
              <ChangeSeason season={row} />
              <RemoveSeason id={row.id} />
            </Group>
          ),
        },
      ]}
    />
  </Stack>
)
