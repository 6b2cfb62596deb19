import { type MatchView, ScoreTable } from '@seatkeeper/react/games'
import type { DouDizhu } from '../rules/index.ts'
import { Hat } from './Role.tsx'
import { t } from './text.ts'

export function ScoreSheet({ view, lastHandOnly }: { view: MatchView<DouDizhu>; lastHandOnly?: boolean }) {
  const hands = view.game.sheet.map(({ points, landlord }) =>
    points.map((scored, seat) => (
      <>
        {seat === landlord && (
          <span role="img" aria-label={t('landlord')} title={t('landlord')}>
            <Hat role="landlord" />
          </span>
        )}
        {scored > 0 ? `+${scored}` : scored}
      </>
    )),
  )
  return <ScoreTable view={view} hands={hands} totals={view.game.totals} lastHandOnly={lastHandOnly} />
}
