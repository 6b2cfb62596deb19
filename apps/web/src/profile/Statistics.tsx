import { useApi } from '@seatkeeper/api/react'
import { type PlayerStatistics, playerStatistics } from '@seatkeeper/api/statistics'
import { titleOf } from '@seatkeeper/react/games'
import { Part } from '@seatkeeper/react/ui'
import type { Figure, NamedGame } from '@seatkeeper/table'
import { Suspense, useState } from 'react'
import { useChosenGame } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { Select } from '../ui/Field.tsx'
import { Figures } from '../ui/Figures.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Panel.tsx'
import { clubFigures, formatFigure, trendOf, valueOf } from './figures.ts'
import { TrendChart } from './TrendChart.tsx'
import { t } from './text.ts'

function GameFigures({ game, totals, recent }: PlayerStatistics & { game: NamedGame }) {
  const names: Record<string, string> = { ...t.all('figure'), ...useGameUi(game).figureNames?.() }
  const labelOf = ({ name }: Figure) => names[name] ?? name
  const figures = [...(game.statistics?.figures ?? []), ...clubFigures]
  const rates = figures.filter(({ as }) => as !== 'total')
  const [chosen, setChosen] = useState<string>()
  const trend = rates.find(({ name }) => name === chosen) ?? rates[0]
  return (
    <>
      <Figures items={figures.map((figure) => [labelOf(figure), formatFigure(figure, valueOf(figure, totals))])} />
      {trend && (
        <>
          <Select
            label={t('trend')}
            value={trend.name}
            options={rates.map((figure) => ({ value: figure.name, label: labelOf(figure) }))}
            onChange={setChosen}
          />
          <TrendChart figure={trend} label={labelOf(trend)} values={trendOf(trend, recent)} />
        </>
      )}
    </>
  )
}

/** A player's figures in the chosen game, and their trend. */
export function Statistics({ account }: { account: string }) {
  const game = useChosenGame()
  return (
    <Panel title={t('statistics')}>
      <Loaded from={useApi(`/api/players/${account}/statistics?game=${game.id}`, playerStatistics)}>
        {(statistics) =>
          statistics.recent.length === 0 ? (
            <p className="soft">{t('noStatistics', { game: titleOf(game) })}</p>
          ) : (
            <Part retryOn={game}>
              <Suspense>
                <GameFigures key={game.id} game={game} {...statistics} />
              </Suspense>
            </Part>
          )
        }
      </Loaded>
    </Panel>
  )
}
