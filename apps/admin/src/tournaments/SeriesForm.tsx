import { Checkbox, Group, NativeSelect, SimpleGrid, TextInput } from '@mantine/core'
import { useSetState } from '@mantine/hooks'
import { type Series, seriesApi, signUpLimits, usualRounds, weekOfMonth } from '@seatkeeper/api/admin'
import { weekday } from '../i18n/format.ts'
import { useClubZone } from '../settings/use-club-zone.ts'
import { Action } from '../ui/Action.tsx'
import { blankTerms, CountInput, type Terms, TermsFields } from './TermsFields.tsx'
import { t } from './text.ts'

type Draft = Terms & Pick<Series, 'weekdays' | 'week' | 'time'> & { signUpDays?: number }

// The schema lists its numbers first.
const weeks: Series['week'][] = ['every', '1', '2', '3', '4', 'last']

export const weekFromMonday = [1, 2, 3, 4, 5, 6, 0]

function Fields({ draft, change }: { draft: Draft; change: (changes: Partial<Draft>) => void }) {
  const zone = useClubZone()
  return (
    <TermsFields terms={draft} change={change} hasStartTime>
      <Checkbox.Group
        label={t('series.days')}
        value={draft.weekdays.map(String)}
        onChange={(days) => change({ weekdays: days.map(Number) })}
      >
        <Group gap="sm" mt={4}>
          {weekFromMonday.map((day) => (
            <Checkbox key={day} value={String(day)} label={weekday(day)} />
          ))}
        </Group>
      </Checkbox.Group>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={t('series.week')}
          data={weeks.map((value) => ({ value, label: t(`series.weeks.${value}`) }))}
          value={draft.week}
          onChange={({ target }) => change({ week: weekOfMonth.parse(target.value) })}
        />
        <TextInput
          type="time"
          label={t('series.time', { zone })}
          value={draft.time}
          onChange={({ target }) => change({ time: target.value })}
        />
      </SimpleGrid>
      <CountInput
        label={t('series.signUpDays')}
        limits={signUpLimits}
        value={draft.signUpDays}
        onChange={(signUpDays) => change({ signUpDays })}
      />
    </TermsFields>
  )
}

export function CreateSeries() {
  const [draft, change] = useSetState<Draft>({
    ...blankTerms,
    weekdays: [],
    week: 'every',
    time: '19:30',
    signUpDays: 7,
    checkInMinutes: 15,
  })
  return (
    <Action
      label={t('series.create')}
      endpoint={seriesApi.create}
      input={draft}
      effect={t('series.createEffect')}
      reasons={t.all('seriesReasons')}
    >
      <Fields draft={draft} change={change} />
    </Action>
  )
}

export function ChangeSeries({ series }: { series: Series }) {
  const [changes, change] = useSetState<Partial<Draft>>({})
  const draft = {
    ...series,
    rounds: series.rounds ?? usualRounds,
    checkInMinutes: series.checkInMinutes ?? undefined,
    ...changes,
  }
  return (
    <Action
      label={t('series.change')}
      look="row"
      endpoint={seriesApi.change}
      input={draft}
      effect={t('series.changeEffect')}
      reasons={t.all('seriesReasons')}
    >
      <Fields draft={draft} change={change} />
    </Action>
  )
}
