import './timeline.css'
import { Group, SegmentedControl, Text, Tooltip } from '@mantine/core'
import type { AbandonStory } from '@seatkeeper/api/admin'
import type { TimelineMark, TimelineSpan } from '@seatkeeper/api/discipline'
import type { Instant } from '@seatkeeper/protocol'
import { useState } from 'react'
import { clock, timeOfDay } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { PlayerLink } from '../ui/cells.tsx'
import { choices } from '../ui/choices.ts'
import { Panel } from '../ui/Page.tsx'
import { playerAt } from './Events.tsx'
import { markLine, spanLine, withoutArrival } from './entries.ts'
import { t } from './text.ts'

interface LaneProps {
  game: string
  from: Instant
  until: Instant
  spans?: TimelineSpan[]
  marks: TimelineMark[]
}

/** A picture of what "Step by step" says in words, and so hidden from screen readers. */
function Lane({ game, from, until, spans = [], marks }: LaneProps) {
  const percent = (at: Instant) => (100 * Math.max(0, at - from)) / Math.max(1, until - from)
  return (
    <div className="lane" aria-hidden>
      {withoutArrival(spans)
        .filter((span) => span.until > Math.max(from, span.from))
        .map((span) => (
          <Tooltip key={span.from} label={`${timeOfDay(span.from)} · ${spanLine(span)}`}>
            <span
              className="span"
              data-state={span.state}
              style={{ left: `${percent(span.from)}%`, right: `${100 - percent(span.until)}%` }}
            />
          </Tooltip>
        ))}
      {marks
        .filter(({ at }) => at >= from)
        .map((mark, index) => (
          <Tooltip key={index} label={`${timeOfDay(mark.at)} · ${markLine(game, mark)}`}>
            <span className="mark" data-type={mark.type} style={{ left: `${percent(mark.at)}%` }} />
          </Tooltip>
        ))}
    </div>
  )
}

function Legend() {
  return (
    <Group gap="md" mt="sm" fz="xs" className="legend" style={{ rowGap: 4 }}>
      {Object.entries(words.all('seatStates')).map(([state, label]) => (
        <Group key={state} gap={5}>
          <span className="span" data-state={state} /> {label}
        </Group>
      ))}
      {Object.entries(t.all('marks')).map(([type, label]) => (
        <Group key={type} gap={5}>
          <span className="mark" data-type={type} /> {label}
        </Group>
      ))}
    </Group>
  )
}

export function Timeline({ story }: { story: AbandonStory }) {
  const { game, seats, marks, limits, until } = story.timeline
  const [zoom, setZoom] = useState('whole')
  const ending = until - 2 * limits.disconnection
  const from = zoom === 'whole' ? story.timeline.from : Math.max(story.timeline.from, ending)
  const marksOf = (seat?: number) => marks.filter((mark) => ('seat' in mark ? mark.seat : undefined) === seat)
  const zooms = choices({ whole: t('whole'), ending: t('ending') })

  return (
    <Panel
      title={words('timeline')}
      actions={
        ending > story.timeline.from && <SegmentedControl size="xs" data={zooms} value={zoom} onChange={setZoom} />
      }
    >
      {seats.map(({ score, timeAway, spans }, seat) => {
        const player = playerAt(story, seat)
        return (
          <div key={seat} className="timeline-row" data-subject={seat === story.seat || undefined}>
            <Text component="div" size="sm" truncate>
              {player ? <PlayerLink player={player} /> : words('bot')}
              <Text size="xs" c="dimmed" textWrap="wrap">
                {t('seatLine', { count: score, away: clock(timeAway) })}
              </Text>
            </Text>
            <Lane game={game} from={from} until={until} spans={spans} marks={marksOf(seat)} />
          </div>
        )
      })}
      <div className="timeline-row">
        <Text size="sm">{t('server')}</Text>
        <Lane game={game} from={from} until={until} marks={marksOf()} />
      </div>
      <div className="timeline-row">
        <span />
        <div className="axis">
          {[0, 1, 2, 3, 4].map((quarter) => (
            <span key={quarter}>{timeOfDay(from + ((until - from) * quarter) / 4)}</span>
          ))}
        </div>
      </div>
      <Legend />
    </Panel>
  )
}
