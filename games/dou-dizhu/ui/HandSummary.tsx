import { Spread } from '@seatkeeper/cards/react'
import { type MatchView, seatName } from '@seatkeeper/react/games'
import { claimedPlays, type DouDizhu } from '../rules/index.ts'
import { describePoints } from './commentary.ts'
import { laidOut } from './layout.ts'
import { spellOut } from './names.ts'
import { Hat, roleOf } from './Role.tsx'
import { t } from './text.ts'
import './hand-summary.css'

const Factor = ({ label, value }: { label: string; value: string | number }) => (
  <div>
    <dt>{label}</dt>
    <dd>{value}</dd>
  </div>
)

export function HandSummary({ view }: { view: MatchView<DouDizhu> }) {
  const score = view.game.sheet.at(-1)
  const last = view.game.plays.at(-1)
  if (!score || !last) return null
  const { winner, landlord, bid, bombs, isSpring, stake } = score
  const claim = claimedPlays(view.game)
  const byLandlord = winner === landlord
  return (
    <>
      <p className="winning-side">
        <Hat role={roleOf(winner, landlord)} />
        {t(byLandlord ? 'summary.landlordWins' : 'summary.peasantsWin')}
      </p>
      <div className="went-out">
        <p>{t(claim.length > 0 ? 'summary.claimed' : 'summary.wentOut', { name: seatName(view, winner) })}</p>
        {(claim.length > 0 ? claim : [last.cards]).map((cards) => (
          <Spread key={cards[0]} cards={laidOut(cards)} label={spellOut(cards)} />
        ))}
      </div>
      <dl className="reckoning">
        <Factor label={t('summary.bid')} value={bid} />
        {bombs > 0 && <Factor label={t('summary.bombs', { count: bombs })} value={`×${2 ** bombs}`} />}
        {isSpring && <Factor label={t(byLandlord ? 'summary.spring' : 'summary.counterSpring')} value="×2" />}
        <Factor label={t('stake')} value={`= ${stake}`} />
      </dl>
      <p className="payment">{describePoints(score)}</p>
    </>
  )
}
