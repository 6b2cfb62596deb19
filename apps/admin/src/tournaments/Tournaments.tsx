import { Checkbox, TextInput } from '@mantine/core'
import { useInputState, useSetState } from '@mantine/hooks'
import { tournamentsApi } from '@seatkeeper/api/admin'
import type { TournamentSummary } from '@seatkeeper/api/tournaments'
import { useNavigate } from '@tanstack/react-router'
import { pace } from '../api/endpoints.ts'
import { titleOfGame } from '../games/catalogue.ts'
import { timeZone } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Seasons } from '../seasons/Seasons.tsx'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, Tag, To, Typed, When } from '../ui/cells.tsx'
import { ChoiceFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { Sections } from '../ui/Sections.tsx'
import { SeriesList } from './SeriesList.tsx'
import { blankTerms, TermsFields } from './TermsFields.tsx'
import { t } from './text.ts'

const tones = { open: 'info', running: 'good', finished: 'plain', cancelled: 'bad' } as const

export const StatusTag = ({ status }: Pick<TournamentSummary, 'status'>) => (
  <Tag tone={tones[status]}>{t(`statuses.${status}`)}</Tag>
)

function Create() {
  const navigate = useNavigate()
  const [terms, change] = useSetState(blankTerms)
  const [planned, setPlanned] = useInputState('')
  const [startsItself, setStartsItself] = useInputState(false)
  const timing = planned ? { plannedAt: new Date(planned).toISOString(), startsItself } : { checkInMinutes: undefined }
  return (
    <Action
      label={t('create')}
      look="primary"
      endpoint={tournamentsApi.create}
      input={{ ...terms, ...timing }}
      effect={t(planned && startsItself ? 'createSelfStartingEffect' : 'createEffect')}
      reasons={t.all('createReasons')}
      onDone={({ id }) => void navigate({ to: `/tournaments/${id}` })}
    >
      <TermsFields terms={terms} change={change} hasStartTime={planned !== ''}>
        <TextInput
          type="datetime-local"
          max="9999-12-31T00:00"
          label={t('planned')}
          description={`${timeZone} · ${t('plannedHint')}`}
          value={planned}
          onChange={setPlanned}
        />
        {planned && <Checkbox label={t('startsItself')} checked={startsItself} onChange={setStartsItself} />}
      </TermsFields>
    </Action>
  )
}

const TournamentList = () => (
  <ListTable
    endpoint={tournamentsApi.list}
    every={pace.brisk}
    empty={t('none')}
    filters={<ChoiceFilter name="status" label={words('state')} labels={t.all('statuses')} />}
    columns={[
      {
        title: words('name'),
        sort: 'name',
        cell: (row) => (
          <To path={`/tournaments/${row.id}`}>
            <Typed>{row.name}</Typed>
          </To>
        ),
      },
      { title: words('game'), cell: (row) => titleOfGame(row.game) },
      { title: words('state'), cell: (row) => <StatusTag status={row.status} /> },
      { title: t('entrants'), cell: (row) => row.entrantCount },
      { title: t('planned'), sort: 'plannedAt', cell: (row) => <When at={row.plannedAt} /> },
      { title: t('winner'), cell: ({ winner }) => (winner ? <PlayerLink player={winner} /> : '—') },
      { title: t('created'), sort: 'createdAt', cell: (row) => <When at={row.createdAt} /> },
    ]}
  />
)

export const Tournaments = () => (
  <Page title={t('title')} actions={<Create />}>
    <Sections
      sections={{
        tournaments: { label: t('tabs.tournaments'), content: <TournamentList /> },
        series: { label: t('tabs.series'), content: <SeriesList /> },
        seasons: { label: t('tabs.seasons'), content: <Seasons /> },
      }}
    />
  </Page>
)
