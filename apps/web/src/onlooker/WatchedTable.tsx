import { useClient, useSnapshot } from '@seatkeeper/react'
import type { MatchView } from '@seatkeeper/react/games'
import type { ReactNode } from 'react'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { PracticeCorner } from '../practice/PracticeCorner.tsx'
import { TableScene } from '../scene/TableScene.tsx'
import { BetweenHands, Paused } from '../table/Interludes.tsx'
import { OnlookerCount } from '../table/OnlookerCount.tsx'
import { Prompt } from '../table/Prompt.tsx'
import { t as table } from '../table/text.ts'
import { t } from './text.ts'
import '../table/table.css'

interface Props {
  view: MatchView
  /** Tells it from the tables beside it. */
  title?: string
  tools?: ReactNode
  /** Takes the table's place once the last move has been seen. */
  result: ReactNode
}

export function WatchedTable({ view, title, tools, result }: Props) {
  const ui = useGameUi(rulesAt(view))
  const { serverNow } = useClient()
  const { outage } = useSnapshot()
  const parts = ui.useTable(view, () => {})
  const { phase, clock } = view.board
  if (phase.kind === 'ended' && !parts.isBehind) return result

  const bar = (
    <>
      <div className="hand-title">
        <h1>{table('handNumber', { hand: ui.handNumber(view.game) })}</h1>
        {title && <span className="badge">{title}</span>}
        {parts.status}
      </div>
      <div className="tools">
        <OnlookerCount />
        {tools}
      </div>
    </>
  )
  const prompt = <Prompt view={view} advice={parts.prompt.advice} objection={outage?.shown ? t('behind') : undefined} />
  return (
    <TableScene view={view} parts={parts} now={serverNow} bar={bar} prompt={prompt}>
      {parts.over}
      <PracticeCorner view={view} />
      {phase.kind === 'between' && !parts.isBehind && !clock.pause && <BetweenHands view={view} since={phase.since} />}
      {clock.pause && <Paused view={view} pause={clock.pause} />}
    </TableScene>
  )
}
