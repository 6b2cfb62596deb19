import { CardFace, cardName, OpenHand } from '@seatkeeper/cards/react'
import type { MatchView, TableParts } from '@seatkeeper/react/games'
import { formatList } from '@seatkeeper/react/text'
import type { Hearts, HeartsEvent, HeartsState } from '../rules/model.ts'
import { describeClaim } from './Claimed.tsx'
import { latestFrame, trickAt } from './pacing.ts'
import { TrickPile } from './TrickPile.tsx'
import { t } from './text.ts'

export function replay(view: MatchView<Hearts>, { holdings }: HeartsState): TableParts {
  const { game } = view
  const endsTrick = game.trick.length === 0 && game.tricks.length > 0
  return {
    centre: <TrickPile view={view} trick={trickAt(game, latestFrame(game) - Number(endsTrick))} />,
    hand: (
      <div className="replay-hand" role="img" aria-label={game.hand.map(cardName).join(', ') || t('noCards')}>
        {game.hand.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
    ),
    beside: (seat) => seat !== view.you && <OpenHand cards={holdings[seat]?.hand ?? []} />,
  }
}

export function describeMove(event: HeartsEvent, who: string): string {
  if (typeof event === 'string') return t('caption.played', { who, card: cardName(event) })
  if ('claim' in event) return describeClaim(event.claim, event.rest.length, who)
  return t('caption.passed', { who, cards: formatList('passed' in event ? event.passed.map(cardName) : []) })
}
