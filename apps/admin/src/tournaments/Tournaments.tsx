import { NumberInput, TextInput } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { TARGET_LIMITS } from '@seatkeeper/hearts'
import { tournamentNameLength, tournamentsApi } from '@seatkeeper/protocol/admin'
import type { TournamentSummary } from '@seatkeeper/protocol/tournaments'
import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { pace } from '../api/queries.ts'
import { timeZone } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, Tag, To, Typed, When } from '../ui/cells.tsx'
import { ChoiceFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { text } from './text.ts'

const tones = { open: 'info', running: 'good', finished: 'plain', cancelled: 'bad' } as const

export const StatusTag = ({ status }: Pick<TournamentSummary, 'status'>) => (
  <Tag tone={tones[status]}>{text.statuses[status]}</Tag>
)

function Create() {
  const navigate = useNavigate()
  const [name, setName] = useInputState('')
  const [planned, setPlanned] = useInputState('')
  const [target, setTarget] = useState<number | string>('')
  return (
    <Action
      label={text.create}
      look="primary"
      endpoint={tournamentsApi.create}
      input={{
        name,
        plannedAt: planned ? new Date(planned).toISOString() : undefined,
        targetScore: target === '' ? undefined : Number(target),
      }}
      effect={text.createEffect}
      reasons={text.createReasons}
      onDone={({ id }) => void navigate({ to: `/tournaments/${id}` })}
    >
      <TextInput label={words.name} maxLength={tournamentNameLength} value={name} onChange={setName} data-autofocus />
      <TextInput
        type="datetime-local"
        rightSection={timeZone}
        rightSectionWidth="auto"
        rightSectionProps={{ style: { paddingInline: 8, fontSize: 12 } }}
        max="9999-12-31T00:00"
        label={text.planned}
        description={text.plannedHint}
        value={planned}
        onChange={setPlanned}
      />
      <NumberInput
        label={text.target}
        description={text.targetHint}
        {...TARGET_LIMITS}
        allowDecimal={false}
        hideControls
        value={target}
        onChange={setTarget}
      />
    </Action>
  )
}

export const Tournaments = () => (
  <Page title={text.title} actions={<Create />}>
    <ListTable
      endpoint={tournamentsApi.list}
      every={pace.brisk}
      empty={text.none}
      filters={<ChoiceFilter name="status" label={words.state} labels={text.statuses} />}
      columns={[
        {
          title: words.name,
          sort: 'name',
          cell: (row) => (
            <To path={`/tournaments/${row.id}`}>
              <Typed>{row.name}</Typed>
            </To>
          ),
        },
        { title: words.state, cell: (row) => <StatusTag status={row.status} /> },
        { title: text.entrants, cell: (row) => row.entrantCount },
        { title: text.planned, cell: (row) => <When at={row.plannedAt} /> },
        { title: text.winner, cell: ({ winner }) => (winner ? <PlayerLink player={winner} /> : '—') },
        { title: text.created, sort: 'createdAt', cell: (row) => <When at={row.createdAt} /> },
      ]}
    />
  </Page>
)
