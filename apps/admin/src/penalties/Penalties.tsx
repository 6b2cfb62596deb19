import { Group } from '@mantine/core'
import { penaltiesApi } from '@seatkeeper/api/admin'
import { signed } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { PlayerLink, Tag, TimelineLink, When } from '../ui/cells.tsx'
import { ChoiceFilter, PlayerFilter, TimeFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { BrowserRestrictions } from './BrowserRestrictions.tsx'
import { Pardon, PardonRange } from './Pardon.tsx'
import { SanctionList } from './Sanctions.tsx'
import { t } from './text.ts'

const tones = { active: 'bad', past: 'plain', pardoned: 'good' } as const

/** Everyone's, or one player's. */
export function PenaltyList({ player }: { player?: string }) {
  return (
    <ListTable
      endpoint={penaltiesApi.list}
      csv={penaltiesApi.export}
      fixed={player ? { player } : {}}
      empty={t('noPenalties')}
      filters={
        <>
          {!player && <PlayerFilter />}
          <ChoiceFilter name="state" label={words('state')} labels={t.all('penaltyStates')} />
          <TimeFilter />
        </>
      }
      columns={[
        { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
        { title: words('player'), cell: (row) => <PlayerLink player={row.player} /> },
        { title: words('mode'), cell: (row) => words(`modes.${row.mode}`) },
        { title: t('level'), sort: 'level', cell: (row) => row.level },
        { title: words('rating'), sort: 'deducted', cell: (row) => signed(-row.deducted) },
        { title: t('banEnds'), cell: (row) => <When at={row.banEndsAt} /> },
        {
          title: words('state'),
          cell: ({ state, pardonedBy }) => (
            <>
              <Tag tone={tones[state]}>{t(`penaltyStates.${state}`)}</Tag> <bdi>{pardonedBy}</bdi>
            </>
          ),
        },
        {
          title: words('actions'),
          cell: (row) => (
            <Group gap="sm" wrap="nowrap" className="nowrap">
              <TimelineLink id={row.id} />
              {row.state !== 'pardoned' && <Pardon {...row} look="row" />}
            </Group>
          ),
        },
      ]}
    />
  )
}

export const Penalties = () => (
  <Page title={t('title')} actions={<PardonRange />}>
    <Sections
      sections={{
        penalties: { label: t('penalties'), content: <PenaltyList /> },
        sanctions: { label: t('sanctions'), content: <SanctionList /> },
        browsers: { label: t('browsers.title'), content: <BrowserRestrictions /> },
      }}
    />
  </Page>
)
