import { NativeSelect, NumberInput, TextInput } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { hasTarget, targetLimits } from '@seatkeeper/api'
import { tournamentNameLength, tournamentsApi } from '@seatkeeper/api/admin'
import type { TournamentSummary } from '@seatkeeper/api/tournaments'
import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { pace } from '../api/endpoints.ts'
import { gameTitles, gameWithId, offeredGames, titleOfGame } from '../games/catalogue.ts'
import { timeZone } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, Tag, To, Typed, When } from '../ui/cells.tsx'
import { choices } from '../ui/choices.ts'
import { ChoiceFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { t } from './text.ts'

const tones = { open: 'info', running: 'good', finished: 'plain', cancelled: 'bad' } as const

export const StatusTag = ({ status }: Pick<TournamentSummary, 'status'>) => (
  <Tag tone={tones[status]}>{t(`statuses.${status}`)}</Tag>
)

function Create() {
  const navigate = useNavigate()
  const [name, setName] = useInputState('')
  const [game, setGame] = useInputState(offeredGames[0]?.id ?? '')
  const [planned, setPlanned] = useInputState('')
  const [target, setTarget] = useState<number | string>('')
  return (
    <Action
      label={t('create')}
      look="primary"
      endpoint={tournamentsApi.create}
      input={{
        name,
        game,
        plannedAt: planned ? new Date(planned).toISOString() : undefined,
        targetScore: target === '' ? undefined : Number(target),
      }}
      effect={t('createEffect')}
      reasons={t.all('createReasons')}
      onDone={({ id }) => void navigate({ to: `/tournaments/${id}` })}
    >
      <TextInput
        label={words('name')}
        maxLength={tournamentNameLength}
        value={name}
        onChange={setName}
        data-autofocus
      />
      <TextInput
        type="datetime-local"
        rightSection={timeZone}
        rightSectionWidth="auto"
        rightSectionProps={{ style: { paddingInline: 8, fontSize: 12 } }}
        max="9999-12-31T00:00"
        label={t('planned')}
        description={t('plannedHint')}
        value={planned}
        onChange={setPlanned}
      />
      <NativeSelect label={words('game')} data={choices(gameTitles)} value={game} onChange={setGame} />
      {hasTarget(gameWithId(game)) && (
        <NumberInput
          label={t('target')}
          description={t('targetHint')}
          {...targetLimits}
          allowDecimal={false}
          hideControls
          value={target}
          onChange={setTarget}
        />
      )}
    </Action>
  )
}

export const Tournaments = () => (
  <Page title={t('title')} actions={<Create />}>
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
        { title: t('planned'), cell: (row) => <When at={row.plannedAt} /> },
        { title: t('winner'), cell: ({ winner }) => (winner ? <PlayerLink player={winner} /> : '—') },
        { title: t('created'), sort: 'createdAt', cell: (row) => <When at={row.createdAt} /> },
      ]}
    />
  </Page>
)
