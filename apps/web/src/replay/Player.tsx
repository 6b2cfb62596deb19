import { Button, Icon } from '@seatkeeper/react/ui'
import { isPractice, viewFor } from '@seatkeeper/table'
import { useEffect, useMemo, useState } from 'react'
import { Link, useSearchParams } from 'wouter'
import { ReviewLink } from '../coach/ReviewLink.tsx'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { PracticeMark } from '../practice/PracticeMark.tsx'
import { ScoresButton } from '../scene/ScoresButton.tsx'
import { TableScene } from '../scene/TableScene.tsx'
import { current } from '../session/client.ts'
import { useMeIfAny } from '../session/me.ts'
import { useTitle } from '../ui/use-title.ts'
import { Caption } from './Caption.tsx'
import { type Frame, isAboutAbsence } from './frames.ts'
import { t } from './text.ts'
import './replay.css'

const frameLasts = 900

function Controls({ frames, at, onSeek }: { frames: Frame[]; at: number; onSeek: (at: number) => void }) {
  const [wantsToPlay, setPlaying] = useState(false)
  const last = frames.length - 1
  const isPlaying = wantsToPlay && at < last
  if (wantsToPlay && !isPlaying) setPlaying(false)

  function togglePlaying(): void {
    if (at === last) onSeek(0)
    setPlaying(!isPlaying)
  }

  const marks = useMemo(
    () => frames.flatMap((frame, index) => (frame.happenings.some(isAboutAbsence) ? index : [])),
    [frames],
  )
  const nextDeal = frames.findIndex(
    (frame, index) => index > at && frame.happenings.some(({ type }) => type === 'dealt'),
  )

  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => onSeek(at + 1), frameLasts) : undefined
    return () => clearTimeout(timer)
  }, [isPlaying, at, onSeek])

  return (
    <div className="replay-controls">
      <div className="track">
        {marks.map((index) => (
          <i key={index} style={{ left: `${(100 * index) / last}%` }} />
        ))}
        <input
          type="range"
          aria-label={t('position')}
          max={last}
          value={at}
          onChange={({ target }) => onSeek(target.valueAsNumber)}
        />
      </div>
      <Button small data-repeats aria-disabled={at === 0} onClick={() => onSeek(Math.max(0, at - 1))}>
        {t('back')}
      </Button>
      <Button small tone="primary" onClick={togglePlaying}>
        {t(isPlaying ? 'pause' : 'play')}
      </Button>
      <Button small data-repeats aria-disabled={at === last} onClick={() => onSeek(Math.min(last, at + 1))}>
        {t('forward')}
      </Button>
      <Button small aria-disabled={at === last} onClick={() => onSeek(nextDeal < 0 ? last : nextDeal)}>
        {t(nextDeal < 0 ? 'end' : 'nextHand')}
      </Button>
    </div>
  )
}

export function Player({ frames }: { frames: Frame[] }) {
  const me = useMeIfAny()?.id
  const step = Number(useSearchParams()[0].get('step'))
  const linked = frames.findLastIndex(({ state }) => state.board.seq <= step)
  const [at, setAt] = useState(Math.max(0, linked))
  useTitle(t('title'))

  const own = frames.at(-1)?.state.board.seats.findIndex((seat) => seat.kind === 'human' && seat.account === me)
  const seat = Math.max(0, own ?? 0)
  const frame = frames[at]
  if (!frame) return null
  const rules = rulesAt(frame.state)
  const view = viewFor(rules, frame.state, seat)
  const ui = useGameUi(rules)

  const place = current.get()?.client.snapshot().place
  const cameFromResult = place?.kind === 'result' && place.table === view.board.id
  const bar = (
    <>
      <div className="hand-title">
        <h1>{t('title')}</h1>
        <span className="soft">{t('hand', { hand: ui.handNumber(view.game) })}</span>
        {frames.some(({ state }) => isPractice(state.board)) && <PracticeMark />}
      </div>
      <div className="tools">
        {own !== -1 && <ReviewLink game={rules} table={view.board.id} className="button quiet small" />}
        <ScoresButton view={view} />
        <Link
          href={me && !cameFromResult ? '/profile' : '/'}
          className="button quiet icon-only"
          aria-label={t('leave')}
        >
          <Icon name="close" />
        </Link>
      </div>
    </>
  )
  return (
    <TableScene
      view={view}
      parts={ui.replay(view, frame.state.game)}
      bar={bar}
      prompt={<Caption view={view} happenings={frame.happenings} isLinked={at === linked} />}
      controls={<Controls frames={frames} at={at} onSeek={setAt} />}
    />
  )
}
