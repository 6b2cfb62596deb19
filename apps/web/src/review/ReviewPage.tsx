import type { CoachUi } from '@seatkeeper/react/games'
import { Button } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'
import { useEffect, useState } from 'react'
import { Link } from 'wouter'
import { askForReview } from '../coach/consult.ts'
import type { Review } from '../coach/judge.ts'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { useLoaded } from '../games/use-loaded.ts'
import { explain, t as shared } from '../i18n/shared-text.ts'
import { Message } from '../page/Message.tsx'
import { Page } from '../page/Page.tsx'
import type { Frame } from '../replay/frames.ts'
import { useFrames } from '../replay/use-frames.ts'
import { useMe } from '../session/me.ts'
import { decisionsOf } from './decisions.ts'
import { FindingCard } from './FindingCard.tsx'
import { t } from './text.ts'
import './review.css'

type Work = { kind: 'working'; share: number } | { kind: 'done'; review: Review } | { kind: 'failed' }

function useReview(game: NamedGame, frames: Frame[]): Work {
  const account = useMe().id
  const [work, setWork] = useState<Work>({ kind: 'working', share: 0 })
  useEffect(() => {
    const controller = new AbortController()
    const onProgress = (share: number) => setWork({ kind: 'working', share })
    askForReview(
      { id: game.id, version: game.version },
      decisionsOf(game, frames, account),
      controller.signal,
      onProgress,
    ).then(
      (review) => setWork({ kind: 'done', review }),
      () => setWork({ kind: 'failed' }),
    )
    return () => controller.abort()
  }, [game, frames, account])
  return work
}

function summaryOf(work: Work): string {
  if (work.kind !== 'done') return t(work.kind)
  const { judged, findings } = work.review
  const count = findings.filter(({ isClear }) => isClear).length
  if (count > 0) return t('found', { judged, count })
  return judged > 0 ? t('nothingStandsOut', { count: judged }) : t('nothingToJudge')
}

interface Props {
  game: NamedGame
  table: string
  frames: Frame[]
  loadCoach: () => Promise<CoachUi>
}

function MatchReview({ game, table, frames, loadCoach }: Props) {
  const words = useLoaded(loadCoach)
  const work = useReview(game, frames)
  const findings = work.kind === 'done' ? work.review.findings : []
  return (
    <Page title={t('title')}>
      <p role="status">{summaryOf(work)}</p>
      {work.kind === 'working' && <progress className="review-progress" aria-label={t('working')} value={work.share} />}
      {findings.length > 0 && (
        <>
          <ol className="findings">
            {findings.map((finding) => (
              <FindingCard key={finding.seq} game={game} table={table} finding={finding} words={words} />
            ))}
          </ol>
          <p className="soft">{t('method')}</p>
        </>
      )}
      <div className="row">
        {work.kind === 'failed' && (
          <Button tone="primary" onClick={() => location.reload()}>
            {shared('tryAgain')}
          </Button>
        )}
        <Link href={`/replays/${table}`} className="button">
          {shared('replay')}
        </Link>
        <Link href="/" className="button quiet">
          {t('leave')}
        </Link>
      </div>
    </Page>
  )
}

const Unavailable = ({ why }: { why: string }) => (
  <Message icon="cards" title={t('unavailable')}>
    <p>{why}</p>
  </Message>
)

function ReviewIfCoached(props: Omit<Props, 'loadCoach'>) {
  const { loadCoach } = useGameUi(props.game)
  return loadCoach ? <MatchReview {...props} loadCoach={loadCoach} /> : <Unavailable why={t('noCoach')} />
}

export function ReviewPage() {
  const { frames, error } = useFrames()
  const first = frames?.[0]?.state
  if (frames && first)
    return <ReviewIfCoached key={first.board.id} game={rulesAt(first)} table={first.board.id} frames={frames} />
  return error ? <Unavailable why={explain(error)} /> : <Page>{null}</Page>
}
