import type { Trace } from '@seatkeeper/client'
import { slowRoundTrip, steadyClock } from '@seatkeeper/protocol'
import { useState } from 'react'
import { useClientEvent, useSnapshot } from '../connection/hooks.ts'
import { describeLine } from '../connection/line-text.ts'
import { useNow } from '../ui/use-now.ts'
import { t } from './text.ts'

const span = 30_000
const entriesKept = 200
const lanes = ['beat', 'answer', 'seq', 'dial', 'drop'] as const

type Schedule = Extract<Trace, { kind: 'schedule' }>

interface Entry {
  number: number
  at: number
  trace: Exclude<Trace, Schedule>
}

function Timeline({ entries, now }: { entries: Entry[]; now: number }) {
  const recent = entries.filter(({ at }) => now - at < span)
  return (
    <div className="lanes" role="img" aria-label={t('timeline')}>
      {lanes.map((lane) => (
        <div key={lane} className={lane}>
          <small>{t(`lane.${lane}`)}</small>
          <span>
            {recent
              .filter(({ trace }) => trace.kind === lane)
              .map(({ number, at }) => (
                <i key={number} style={{ right: `${(100 * (now - at)) / span}%` }} />
              ))}
          </span>
        </div>
      ))}
    </div>
  )
}

/** A bar for each answer: as tall as its round trip, in the colour of the grade that it led to. */
function Plot({ entries, now }: { entries: Entry[]; now: number }) {
  const { line } = useSnapshot()
  const answers = entries.flatMap(({ trace, ...entry }) =>
    trace.kind === 'answer' && now - entry.at < span ? [{ ...entry, ...trace }] : [],
  )
  const tallest = Math.round(Math.max(slowRoundTrip, ...answers.map(({ roundTrip }) => roundTrip)))
  return (
    <div className="plot" role="img" aria-label={`${t('plot')}. ${describeLine(line)}`}>
      {answers.map(({ number, at, roundTrip, quality }) => (
        <i
          key={number}
          className={quality}
          style={{ right: `${(100 * (now - at)) / span}%`, height: `${(60 * roundTrip) / tallest}%` }}
        />
      ))}
      <small>
        {t('seconds', { seconds: (tallest / 1000).toFixed(1) })} · {describeLine(line)}
      </small>
    </div>
  )
}

function Log({ entries, now }: { entries: Entry[]; now: number }) {
  return (
    <ol className="trace" aria-label={t('log')} tabIndex={0}>
      {entries
        .filter(({ trace }) => trace.kind !== 'seq')
        .toReversed()
        .map(({ number, at, trace }) => (
          <li key={number} className={trace.kind}>
            <span className="soft">{t('ago', { seconds: Math.max(0, Math.floor((now - at) / 1000)) })}</span>
            {t(`trace.${trace.kind}`, { ...trace, ms: 'roundTrip' in trace ? Math.round(trace.roundTrip) : undefined })}
          </li>
        ))}
    </ol>
  )
}

/** What the client is doing, from its own trace. */
export function Readings() {
  const { state, place, outbox } = useSnapshot()
  const now = useNow(() => steadyClock.now())
  const [entries, setEntries] = useState<Entry[]>([])
  const [schedule, setSchedule] = useState<Schedule>()
  const [drops, setDrops] = useState(0)
  useClientEvent((event) => {
    if (event.type !== 'trace') return
    const { at, trace } = event
    if (trace.kind === 'drop') setDrops((count) => count + 1)
    if (trace.kind === 'schedule') setSchedule(trace)
    else setEntries((old) => [...old, { number: (old.at(-1)?.number ?? 0) + 1, at, trace }].slice(-entriesKept))
  })

  const until = (at?: number) =>
    at === undefined ? '–' : t('seconds', { seconds: (Math.max(0, at - now) / 1000).toFixed(1) })
  const readings = [
    ['state', state],
    ['seq', place.kind === 'seat' ? place.seq : '–'],
    ['outbox', outbox.length],
    ['nextBeat', until(schedule?.nextBeatAt)],
    ['death', until(schedule?.deathAt)],
    ['drops', drops],
  ] as const
  return (
    <>
      <div className="readings">
        {readings.map(([name, value]) => (
          <p key={name} role="group" aria-label={t(`reading.${name}`)}>
            <small className="soft">{t(`reading.${name}`)}</small> <b>{value}</b>
          </p>
        ))}
      </div>
      <Plot entries={entries} now={now} />
      <Timeline entries={entries} now={now} />
      <Log entries={entries} now={now} />
    </>
  )
}
