import { hearts } from '@seatkeeper/hearts'
import { viewFor } from '@seatkeeper/table'
import { useEffect, useMemo, useState } from 'react'
import { Link } from 'wouter'
import { useMeIfAny } from '../account/me.ts'
import { CardFace } from '../cards/CardFace.tsx'
import { useCardName } from '../cards/names.ts'
import { currentClient } from '../connection/client.ts'
import { latestFrame, trickAt } from '../scene/pacing.ts'
import { ScoreSheet } from '../scene/ScoreSheet.tsx'
import { TableScene } from '../scene/TableScene.tsx'
import { useSceneText } from '../scene/text.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { Icon } from '../ui/Icon.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { useTitle } from '../ui/use-title.ts'
import { Caption } from './Caption.tsx'
import { type Frame, isAboutAbsence } from './frames.ts'
import { useReplayText } from './text.ts'
import './replay.css'

const frameLasts = 900

function Controls({ frames, at, onSeek }: { frames: Frame[]; at: number; onSeek: (at: number) => void }) {
  const t = useReplayText()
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
  const t = useReplayText()
  const scene = useSceneText()
  const cardName = useCardName()
  const me = useMeIfAny()?.id
  const [at, setAt] = useState(0)
  const [showsScores, setShowsScores] = useState(false)
  useTitle(t('title'))

  const own = frames.at(-1)?.state.board.seats.findIndex((seat) => seat.kind === 'human' && seat.account === me)
  const seat = Math.max(0, own ?? 0)
  const frame = frames[at]
  const view = frame && viewFor(hearts, frame.state, seat)
  const game = view?.game
  if (!frame || !view || !game) return null

  const place = currentClient.get()?.snapshot().place
  const cameFromResult = place?.kind === 'result' && place.table === view.board.id
  const endsTrick = game.trick.length === 0 && game.tricks.length > 0
  const bar = (
    <>
      <div className="hand-title">
        <h1>{t('title')}</h1>
        <span className="soft">{t('hand', { hand: game.handNumber })}</span>
      </div>
      <div className="tools">
        <IconButton icon="sheet" label={scene('scores')} onClick={() => setShowsScores(true)} />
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
  const hand = (
    <>
      <div className="replay-hand" role="img" aria-label={game.hand.map(cardName).join(', ') || t('noCards')}>
        {game.hand.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <Controls frames={frames} at={at} onSeek={setAt} />
    </>
  )
  return (
    <TableScene
      view={view}
      trick={trickAt(game, latestFrame(game) - Number(endsTrick))}
      openHands={frame.state.game?.holdings.map((holding) => holding.hand)}
      bar={bar}
      hand={hand}
      prompt={<Caption view={view} happenings={frame.happenings} />}
    >
      {showsScores && (
        <Dialog title={scene('scores')} onClose={() => setShowsScores(false)}>
          <ScoreSheet view={view} game={game} />
        </Dialog>
      )}
    </TableScene>
  )
}
