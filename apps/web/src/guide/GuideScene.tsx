import type { GuideUi } from '@seatkeeper/react/games'
import { adoptFocus, Button, Icon } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { Link } from 'wouter'
import { useGameUi } from '../games/use-game-ui.ts'
import { t as shared } from '../i18n/shared-text.ts'
import { TableScene } from '../scene/TableScene.tsx'
import { Prompt } from '../table/Prompt.tsx'
import { toast } from '../ui/toast.ts'
import { useTitle } from '../ui/use-title.ts'
import { t } from './text.ts'
import type { GuidedTable } from './use-guided-hand.ts'
import '../table/table.css'
import './guide.css'

/** Slow enough for a newcomer to see who played what. */
const opponentThinks = 700

interface Props {
  game: NamedGame
  guide: GuideUi
  table: GuidedTable
  /** Shown once the last play has been seen, and the last lesson read. */
  ending: ReactNode
}

export function GuideScene({ game, guide, table, ending }: Props) {
  const { view, lesson, goOn } = table
  const ui = useGameUi(game)
  const parts = ui.useTable(view, (move) => {
    const illegal = table.play(move)
    if (illegal) toast(ui.whyIllegal(illegal) ?? shared('refusal.illegal_move'), 'bad')
  })
  useTitle(t('title'))

  const isOpponentDue = table.moveOpponent !== undefined && !parts.isBehind
  const moveOpponent = useEffectEvent(() => table.moveOpponent?.())
  useEffect(() => {
    const timer = isOpponentDue ? setTimeout(() => moveOpponent(), opponentThinks) : undefined
    return () => clearTimeout(timer)
  }, [isOpponentDue, view])

  const isOver = game.progress(view.game).stage !== 'playing'
  if (isOver && !lesson && !parts.isBehind) return ending
  return (
    <div className="guided">
      <header className={`lesson ${lesson ? 'telling' : ''}`}>
        <h1 ref={adoptFocus} tabIndex={-1}>
          {t('title')}
        </h1>
        <p role="status">{lesson ? guide.tell(lesson, view.game) : t('meanwhile')}</p>
        <Link href="/" className="button quiet icon-only" aria-label={t('leave')} title={t('leave')}>
          <Icon name="close" />
        </Link>
        {goOn && (
          <Button ref={adoptFocus} small tone="primary" className="go-on" onClick={goOn}>
            {t('goOn')}
          </Button>
        )}
      </header>
      <TableScene view={view} parts={parts} now={Date.now} bar={null} prompt={<Prompt view={view} {...parts.prompt} />}>
        {parts.over}
      </TableScene>
    </div>
  )
}
