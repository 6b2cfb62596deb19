import { Button, Icon, Part } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'
import { Suspense, useState } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { BotTableSummary } from '../bot-table/BotTableSummary.tsx'
import { t as botTable } from '../bot-table/text.ts'
import { useBotTable } from '../bot-table/use-bot-table.ts'
import { onDemand } from '../ui/on-demand.ts'
import { t } from './text.ts'
import { WayToPlay } from './WayToPlay.tsx'
import './play-with-bots.css'

const BotTableDialog = onDemand(async () => (await import('../bot-table/BotTableDialog.tsx')).BotTableDialog)

/** The server knows what is saved, so the button need not wait for it to be read. */
export function PlayWithBots({ game, onClick }: { game: NamedGame; onClick: () => void }) {
  const saved = useBotTable(game).data
  const [isChoosing, setChoosing] = useState(false)
  const plain = t('withBotsHint')
  const hint = (
    <ErrorBoundary fallback={plain} resetKeys={[game]}>
      <Suspense fallback={plain}>
        {saved && !saved.isUsual ? <BotTableSummary game={game} saved={saved} /> : plain}
      </Suspense>
    </ErrorBoundary>
  )
  return (
    <div className="play-with-bots">
      <WayToPlay icon="bot" label={t('withBots')} hint={hint} onClick={onClick} />
      <Button
        className="icon-only"
        aria-label={botTable('title')}
        title={botTable('title')}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        <Icon name="sliders" />
      </Button>
      <Part retryOn={isChoosing}>
        <Suspense>{isChoosing && <BotTableDialog game={game} onClose={() => setChoosing(false)} />}</Suspense>
      </Part>
    </div>
  )
}
