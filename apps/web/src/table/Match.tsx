import { LineSign, useClient, useClientEvent, useSnapshot } from '@seatkeeper/react'
import { type LiveParts, type MatchView, titleOf } from '@seatkeeper/react/games'
import { useEffect } from 'react'
import { useHint } from '../coach/use-hint.ts'
import { rulesAt } from '../games/catalogue.ts'
import { noteAsKnown } from '../games/known-games.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { explain } from '../i18n/shared-text.ts'
import { PracticeCorner } from '../practice/PracticeCorner.tsx'
import { TableScene } from '../scene/TableScene.tsx'
import { toast } from '../ui/toast.ts'
import { useTitle } from '../ui/use-title.ts'
import { BetweenHands, Paused } from './Interludes.tsx'
import { Prompt } from './Prompt.tsx'
import { Result } from './Result.tsx'
import { chime } from './sound.ts'
import { TableBar } from './TableBar.tsx'
import { TableNotices } from './TableNotices.tsx'
import { t } from './text.ts'
import { useBotsPace } from './use-bots-pace.ts'
import { useWakeLock } from './use-wake-lock.ts'
import { useWarningOfPoorLine } from './use-warning-of-poor-line.ts'
import './table.css'

function LiveTable({ view, parts }: { view: MatchView; parts: LiveParts }) {
  const { serverNow } = useClient()
  const { latencies, latency } = useSnapshot()
  const { phase, clock, decisions } = view.board
  const call = clock.pause ? undefined : decisions[view.you ?? -1]?.seq

  useWakeLock()
  useBotsPace(view)
  useWarningOfPoorLine()
  useTitle(call === undefined ? titleOf(rulesAt(view)) : `● ${t('yourTurn')}`)
  useEffect(() => {
    if (call !== undefined) chime()
  }, [call])

  return (
    <TableScene
      view={view}
      parts={parts}
      now={serverNow}
      latencies={view.board.seats.map((_, seat) => (seat === view.you ? latency : latencies[seat]) ?? null)}
      lineSign={<LineSign />}
      bar={<TableBar view={view} parts={parts} />}
      prompt={<Prompt view={view} {...parts.prompt} />}
    >
      {parts.over}
      <PracticeCorner view={view} isLive />
      {phase.kind === 'between' && !parts.isBehind && !clock.pause && <BetweenHands view={view} since={phase.since} />}
      {clock.pause && <Paused view={view} pause={clock.pause} />}
      <TableNotices view={view} />
    </TableScene>
  )
}

/** The result waits until the last move has been seen. */
export function Match({ view }: { view: MatchView }) {
  const ui = useGameUi(rulesAt(view))
  const { act } = useClient()
  const parts = ui.useTable(view, (move) => act({ type: 'move', move }), useHint(view, ui))
  useEffect(() => noteAsKnown(rulesAt(view)), [view])
  useClientEvent((event) => {
    if (event.type !== 'refused' || event.refusal.refused !== 'illegal_move') return
    toast(ui.whyIllegal(event.refusal.detail ?? '') ?? explain(event.refusal), 'bad')
  })
  const { phase } = view.board
  if (phase.kind === 'ended' && !parts.isBehind) return <Result view={view} ending={phase.ending} />
  return <LiveTable view={view} parts={parts} />
}
