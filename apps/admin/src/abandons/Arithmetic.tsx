import { Stack } from '@mantine/core'
import type { AbandonStory } from '@seatkeeper/protocol/admin'
import type { PenaltyRecord } from '@seatkeeper/protocol/discipline'
import type { ComponentProps } from 'react'
import { dateTime, duration, signed } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { To, Typed, When } from '../ui/cells.tsx'
import { Facts } from '../ui/Facts.tsx'
import { Panel } from '../ui/Page.tsx'
import { text } from './text.ts'

type Lines = ComponentProps<typeof Facts>['facts']

function sums({ at, earlier }: AbandonStory, penalty: PenaltyRecord): Lines {
  const { because, level, multiplier, baseDeduction, deducted, banEndsAt, countsUntil } = penalty
  const due = baseDeduction * multiplier
  const rating = `${signed(-baseDeduction)} × ${multiplier} = ${signed(-due)}${deducted < due ? text.floored(deducted) : ''}`
  const history = (
    <Stack gap={0}>
      {because.length}
      {earlier.map((abandon) => (
        <To key={abandon.id} path={`/abandons/${abandon.id}`}>
          {dateTime(abandon.at)} · {words.modes[abandon.mode]}
          {abandon.kind === 'pardoned' && ` · ${words.kinds.pardoned}`}
        </To>
      ))}
    </Stack>
  )
  const lines: Lines = [
    [text.earlier, history],
    [text.level, text.levelIs(level, multiplier)],
    [words.rating, due > 0 ? rating : text.none],
    [text.ban, banEndsAt === null ? text.none : text.banFor(duration(banEndsAt - at), dateTime(banEndsAt))],
  ]
  if (penalty.disqualified) lines.push([words.modes.tournament, text.disqualified])
  if (penalty.pardonedAt === null) lines.push([text.countsUntil, <When key="until" at={countsUntil} />])
  return lines
}

export function Arithmetic({ story }: { story: AbandonStory }) {
  const { cause, originalKind, penalty, pardon, seat, timeline } = story
  const spent = duration(timeline.seats[seat]?.timeAway ?? 0)
  const lines: Lines = [
    [text.cause, words.causes[cause]],
    [text.away, text.outOf(spent, duration(timeline.limits.total))],
  ]
  if (cause !== 'left') lines.splice(1, 0, [text.rule, text.limits[cause](duration(timeline.limits[cause]))])
  if (penalty && originalKind === 'counted') lines.push(...sums(story, penalty))
  else lines.push([text.cost, penalty ? text.harmless : text.excused])
  if (pardon) {
    const by = text.pardonedBy(pardon.by ?? text.byVoid, dateTime(pardon.at))
    lines.push([words.kinds.pardoned, <Typed key="pardon">{`${by}\n${pardon.reason ?? ''}`}</Typed>])
  }
  return (
    <Panel title={text.penalty}>
      <Facts facts={lines} />
    </Panel>
  )
}
