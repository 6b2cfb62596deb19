import { Stack } from '@mantine/core'
import type { AbandonStory } from '@seatkeeper/api/admin'
import type { PenaltyRecord } from '@seatkeeper/api/discipline'
import type { ComponentProps } from 'react'
import { dateTime, duration, signed } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { To, Typed, When } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { Panel } from '../ui/Page.tsx'
import { t } from './text.ts'

type Lines = ComponentProps<typeof Facts>['facts']

function sums({ at, earlier }: AbandonStory, penalty: PenaltyRecord): Lines {
  const { because, level, multiplier, baseDeduction, deducted, banEndsAt, countsUntil } = penalty
  const due = baseDeduction * multiplier
  const rating = `${signed(-baseDeduction)} × ${multiplier} = ${signed(-due)}${deducted < due ? t('floored', { deducted }) : ''}`
  const history = (
    <Stack gap={0}>
      {because.length}
      {earlier.map((abandon) => (
        <To key={abandon.id} path={`/abandons/${abandon.id}`}>
          {dateTime(abandon.at)} · {words(`modes.${abandon.mode}`)}
          {abandon.kind === 'pardoned' && ` · ${words('kinds.pardoned')}`}
        </To>
      ))}
    </Stack>
  )
  const lines: Lines = [
    [t('earlier'), history],
    [t('level'), t('levelIs', { level, multiplier })],
    [words('rating'), due > 0 ? rating : t('none')],
    [
      t('ban'),
      banEndsAt === null ? t('none') : t('banFor', { length: duration(banEndsAt - at), until: dateTime(banEndsAt) }),
    ],
  ]
  if (penalty.disqualified) lines.push([words('modes.tournament'), t('disqualified')])
  if (penalty.pardonedAt === null) lines.push([t('countsUntil'), <When key="until" at={countsUntil} />])
  return lines
}

export function Arithmetic({ story }: { story: AbandonStory }) {
  const { cause, originalKind, penalty, pardon, seat, timeline } = story
  const spent = duration(timeline.seats[seat]?.timeAway ?? 0)
  const lines: Lines = [
    [t('cause'), words(`causes.${cause}`)],
    [t('away'), t('outOf', { spent, total: duration(timeline.limits.total) })],
  ]
  if (cause !== 'left')
    lines.splice(1, 0, [t('rule'), t(`limits.${cause}`, { limit: duration(timeline.limits[cause]) })])
  if (penalty && originalKind === 'counted') lines.push(...sums(story, penalty))
  else lines.push([t('cost'), penalty ? t('harmless') : t('excused')])
  if (pardon) {
    const by = t('pardonedBy', { by: pardon.by ?? t('byVoid'), at: dateTime(pardon.at) })
    lines.push([words('kinds.pardoned'), <Typed key="pardon">{`${by}\n${pardon.reason ?? ''}`}</Typed>])
  }
  return (
    <Panel title={t('penalty')}>
      <Facts facts={lines} />
    </Panel>
  )
}
