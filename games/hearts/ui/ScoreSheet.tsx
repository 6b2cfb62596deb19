import { type MatchView, ScoreTable } from '@seatkeeper/react/games'
import type { Hearts } from '../rules/model.ts'
import { Claimed } from './Claimed.tsx'
import { t } from './text.ts'

export function ScoreSheet({ view, lastHandOnly }: { view: MatchView<Hearts>; lastHandOnly?: boolean }) {
  const hands = view.game.sheet.map(({ points, moon }) =>
    points.map((scored, seat) => (
      <>
        {scored}
        {seat === moon && <span className="moon" role="img" aria-label={t('shotTheMoon')} title={t('shotTheMoon')} />}
      </>
    )),
  )
  return (
    <>
      <Claimed view={view} />
      <ScoreTable view={view} hands={hands} totals={view.game.totals} lastHandOnly={lastHandOnly} />
    </>
  )
}
