import { Stack, Text } from '@mantine/core'
import { type Mode, mode, type Policy } from '@seatkeeper/protocol'
import { penaltyFor, rulesFor } from '@seatkeeper/table'
import { duration } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { t } from './text.ts'

const day = 24 * 3_600_000
const tunnel = 45_000

/** By the rule that the server applies, to a player who has abandoned once on each of the days before. */
function costOf(policy: Policy, mode: Mode, earlier: number): string {
  const history = Array.from({ length: earlier }, (_, days) => ({ kind: 'counted', at: -(days + 1) * day }) as const)
  const { deduction = 0, ban = 0 } = penaltyFor({ kind: 'counted', at: 0, mode }, history, rulesFor(policy, mode)) ?? {}
  const costs = [
    deduction > 0 && t('example.rating', { deduction }),
    ban > 0 && t('example.ban', { ban: duration(ban) }),
  ]
  return costs.filter(Boolean).join(', ') || t('example.warning')
}

function tunnelsSurvived({ modes }: Policy, mode: Mode): string {
  const { disconnection, total } = modes[mode]
  const count = disconnection > tunnel ? Math.ceil(total / tunnel) - 1 : 0
  return count > 0 ? t('example.survives', { count }) : t('example.losesSeat')
}

function examples(policy: Policy): [story: string, outcome: string][] {
  return mode.options.flatMap((name): [string, string][] => {
    const { decision, total } = policy.modes[name]
    const named = { mode: words(`modes.${name}`), tunnel: duration(tunnel) }
    return [
      [t('example.tunnels', named), tunnelsSurvived(policy, name)],
      [t('example.walksAway', named), t('example.abandonsAfter', { time: duration(decision + total) })],
      [t('example.first', named), costOf(policy, name, 0)],
      [t('example.fourth', named), costOf(policy, name, 3)],
      [t('example.sixth', named), costOf(policy, name, 5)],
    ]
  })
}

/** The examples whose outcome a change alters. */
export function WorkedExamples({ before, after }: { before: Policy; after: Policy }) {
  const earlier = new Map(examples(before))
  const altered = examples(after).filter(([story, outcome]) => earlier.get(story) !== outcome)
  if (altered.length === 0) return null
  return (
    <Stack component="section" gap={6} aria-label={t('example.title')}>
      <Text fw={700} size="sm">
        {t('example.title')}
      </Text>
      {altered.map(([story, outcome]) => (
        <Text key={story} size="sm">
          {story}
          <br />
          {earlier.get(story)} → <b>{outcome}</b>
        </Text>
      ))}
    </Stack>
  )
}
