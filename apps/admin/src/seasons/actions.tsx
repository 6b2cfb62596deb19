import { SimpleGrid, TextInput } from '@mantine/core'
import { useSetState } from '@mantine/hooks'
import { seasonsApi, tournamentNameLength } from '@seatkeeper/api/admin'
import type { Season } from '@seatkeeper/api/seasons'
import { words } from '../i18n/words.ts'
import { useClubZone } from '../settings/use-club-zone.ts'
import { Action } from '../ui/Action.tsx'
import { t } from './text.ts'

type Draft = Pick<Season, 'name' | 'firstDay' | 'lastDay'>

const Fields = ({ draft, change }: { draft: Draft; change: (changes: Partial<Draft>) => void }) => (
  <>
    <TextInput
      label={words('name')}
      maxLength={tournamentNameLength}
      value={draft.name}
      onChange={({ target }) => change({ name: target.value })}
      data-autofocus
    />
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      {(['firstDay', 'lastDay'] as const).map((day) => (
        <TextInput
          key={day}
          type="date"
          max="2999-12-31"
          label={t(day)}
          value={draft[day]}
          onChange={({ target }) => change({ [day]: target.value })}
        />
      ))}
    </SimpleGrid>
  </>
)

const Effect = () => t('effect', { zone: useClubZone() })

export function AddSeason() {
  const [draft, change] = useSetState<Draft>({ name: '', firstDay: '', lastDay: '' })
  return (
    <Action
      label={t('add')}
      endpoint={seasonsApi.create}
      input={draft}
      effect={<Effect />}
      reasons={t.all('addReasons')}
    >
      <Fields draft={draft} change={change} />
    </Action>
  )
}

export function ChangeSeason({ season }: { season: Season }) {
  const [changes, change] = useSetState<Partial<Draft>>({})
  const draft = { ...season, ...changes }
  return (
    <Action
      label={t('change')}
      look="row"
      endpoint={seasonsApi.change}
      input={draft}
      effect={<Effect />}
      reasons={t.all('changeReasons')}
    >
      <Fields draft={draft} change={change} />
    </Action>
  )
}

export const RemoveSeason = ({ id }: { id: string }) => (
  <Action
    label={t('remove')}
    look="row"
    endpoint={seasonsApi.remove}
    input={{ id }}
    effect={t('removeEffect')}
    reasons={t.all('changeReasons')}
  />
)
