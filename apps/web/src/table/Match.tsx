import type { HeartsView } from '@seatkeeper/hearts'
import { useEffect } from 'react'
import { useClient, useSnapshot, type View } from '../connection/client.ts'
import { type ShownTrick, trickToRecall } from '../scene/pacing.ts'
import { TableScene } from '../scene/TableScene.tsx'
import { usePacedTrick } from '../scene/use-paced-trick.ts'
import { useTitle } from '../ui/use-title.ts'
import { Commentary } from './Commentary.tsx'
import { BetweenHands, Paused } from './Interludes.tsx'
import { OwnHand } from './OwnHand.tsx'
import { PassSign } from './PassSign.tsx'
import { Prompt } from './Prompt.tsx'
import { Result } from './Result.tsx'
import { chime } from './sound.ts'
import { TableBar } from './TableBar.tsx'
import { TableNotices } from './TableNotices.tsx'
import { useTableText } from './text.ts'
import { useChoice } from './use-choice.ts'
import { useWakeLock } from './use-wake-lock.ts'
import './table.css'

interface Props {
  view: View
  game: HeartsView
}

function LiveTable({ view, game, trick, settled }: Props & { trick: ShownTrick; settled: boolean }) {
  const t = useTableText()
  const { serverNow } = useClient()
  const { latencies, latency } = useSnapshot()
  const choice = useChoice(view, game)
  const { phase, clock } = view.board
  const called = choice.owed !== undefined && !clock.pause

  useWakeLock()
  useTitle(called ? `● ${t('yourTurn')}` : t('title'))
  useEffect(() => {
    if (called) chime()
  }, [called, game.tricks.length])

  return (
    <TableScene
      view={view}
      trick={trick}
      recalled={clock.pause ? undefined : trickToRecall(game)}
      now={serverNow}
      latencies={view.board.seats.map((_, seat) => (seat === view.you ? latency : latencies[seat]) ?? null)}
      bar={<TableBar view={view} game={game} />}
      hand={<OwnHand game={game} choice={choice} />}
      prompt={<Prompt view={view} game={game} choice={choice} />}
    >
      {game.phase === 'passing' && <PassSign view={view} game={game} />}
      {phase.kind === 'between' && settled && !clock.pause && (
        <BetweenHands view={view} game={game} since={phase.since} />
      )}
      {clock.pause && <Paused view={view} pause={clock.pause} />}
      <TableNotices view={view} />
      <Commentary view={view} />
    </TableScene>
  )
}

/** The result waits until the last trick has been seen. */
export function Match({ view, game }: Props) {
  const { trick, settled } = usePacedTrick(game)
  const { phase } = view.board
  if (phase.kind === 'ended' && settled) return <Result view={view} ending={phase.ending} />
  return <LiveTable view={view} game={game} trick={trick} settled={settled} />
}
