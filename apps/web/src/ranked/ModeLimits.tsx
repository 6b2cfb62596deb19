import { modeLimits } from '@seatkeeper/api/discipline'
import { useApi } from '@seatkeeper/api/react'
import { formatDuration } from '@seatkeeper/react/text'
import { Figures } from '../ui/Figures.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { t } from './text.ts'

const limits = ['decision', 'disconnection', 'total'] as const

/** What a player agrees to by queueing or signing up. */
export function ModeLimits({ mode }: { mode: 'ranked' | 'tournament' }) {
  const length = (duration: number) => formatDuration(duration)
  return (
    <Loaded from={useApi('/api/limits', modeLimits)}>
      {({ modes: { [mode]: rules }, penalties }) => (
        <>
          <Figures items={limits.map((limit) => [t(limit), length(rules[limit])])} />
          <p>{t('rule')}</p>
          <ul className="bullets">
            <li>{t(rules.ban > 0 ? 'cost' : 'costNoBan', { deduction: rules.deduction, ban: length(rules.ban) })}</li>
            {penalties.levels
              .filter(({ multiplier }) => multiplier > 1)
              .map(({ from, multiplier }) => (
                <li key={from}>{t('repeat', { count: from, multiplier, window: length(penalties.window) })}</li>
              ))}
            <li>{t('fair')}</li>
          </ul>
        </>
      )}
    </Loaded>
  )
}
