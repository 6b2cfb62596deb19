import { NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core'
import { hasTarget, targetLimits } from '@seatkeeper/api'
import { checkInLimits, type EventTerms, roundLimits, tournamentNameLength, usualRounds } from '@seatkeeper/api/admin'
import { tournamentFormat } from '@seatkeeper/api/tournaments'
import type { ReactNode } from 'react'
import { gameTitles, gameWithId, offeredGames } from '../games/catalogue.ts'
import { words } from '../i18n/words.ts'
import { choices } from '../ui/choices.ts'
import { t } from './text.ts'

/** As they are typed: a number may be missing. */
export type Terms = Omit<EventTerms, 'rounds'> & { game: string; rounds?: number }

export const blankTerms: Terms = { name: '', game: offeredGames[0]?.id ?? '', format: 'knockout', rounds: usualRounds }

interface CountProps {
  label: string
  description?: string
  limits: { min: number; max: number }
  value: number | undefined
  onChange: (value: number | undefined) => void
}

export const CountInput = ({ limits, value, onChange, ...field }: CountProps) => (
  <NumberInput
    {...field}
    {...limits}
    allowDecimal={false}
    hideControls
    value={value ?? ''}
    onChange={(typed) => onChange(typed === '' ? undefined : Number(typed))}
  />
)

interface Props {
  terms: Terms
  change: (changes: Partial<Terms>) => void
  hasStartTime: boolean
  /** The fields that say when. */
  children: ReactNode
}

/** What a tournament and a series have in common. */
export const TermsFields = ({ terms, change, hasStartTime, children }: Props) => (
  <>
    <TextInput
      label={words('name')}
      maxLength={tournamentNameLength}
      value={terms.name}
      onChange={({ target }) => change({ name: target.value })}
      data-autofocus
    />
    {children}
    {hasStartTime && (
      <CountInput
        label={t('checkInMinutes')}
        description={t('checkInHint')}
        limits={checkInLimits}
        value={terms.checkInMinutes}
        onChange={(checkInMinutes) => change({ checkInMinutes })}
      />
    )}
    <SimpleGrid cols={2}>
      <NativeSelect
        label={words('game')}
        data={choices(gameTitles)}
        value={terms.game}
        onChange={({ target }) => change({ game: target.value })}
      />
      <NativeSelect
        label={t('format')}
        data={choices(t.all('formats'))}
        value={terms.format}
        onChange={({ target }) => change({ format: tournamentFormat.parse(target.value) })}
      />
    </SimpleGrid>
    {terms.format === 'points' && (
      <CountInput
        label={t('rounds')}
        description={t('roundsHint')}
        limits={roundLimits}
        value={terms.rounds}
        onChange={(rounds) => change({ rounds })}
      />
    )}
    {hasTarget(gameWithId(terms.game)) && (
      <CountInput
        label={t('target')}
        description={t('targetHint')}
        limits={targetLimits}
        value={terms.targetScore}
        onChange={(targetScore) => change({ targetScore })}
      />
    )}
  </>
)
