import type { CardOrJoker } from '@seatkeeper/cards'
import { type Counts, countsOf, PACK, takeFrom } from './cards.ts'
import { type Combination, isExplosive, playsFrom } from './combinations.ts'
import type { DouDizhuView, PublicState } from './model.ts'

/** Whether either of the others might beat a play, if they held whichever unseen cards suited them. */
function dangerFor({ hand, plays, cardsLeft, seat }: DouDizhuView): (play: Combination) => boolean {
  const seen = [...hand, ...plays.flatMap(({ cards }) => cards)]
  const unseen = countsOf(PACK.filter((card) => !seen.includes(card)))
  const mostHeld = Math.max(...cardsLeft.filter((_, holder) => holder !== seat))
  const known = new Map<string, boolean>()
  return (play) => {
    const body = `${play.kind} ${play.rank} ${play.run}`
    const isBeaten = known.get(body) ?? playsFrom(unseen, play).some(({ strengths }) => strengths.length <= mostHeld)
    known.set(body, isBeaten)
    return isBeaten
  }
}

/** Undefined if the cards are not all there. */
function without(counts: Counts, { strengths }: Combination): Counts | undefined {
  const rest = [...counts]
  for (const strength of strengths) rest[strength] = (rest[strength] ?? 0) - 1
  return rest.some((count) => count < 0) ? undefined : rest
}

/** Each bomb doubles the stake, which outweighs any saving in plays. */
const worthOf = (line: Combination[]) => line.filter(isExplosive).length * PACK.length - line.length

/**
 * Plays that empty the hand of the seat on lead, of which only the last could be beaten. It uses that seat's view
 * alone, so an offer to claim tells it nothing. Of several such lines, it gives the one with the highest stake.
 */
function searchLine(view: DouDizhuView): CardOrJoker[][] | undefined {
  const whole = countsOf(view.hand)
  const canBeBeaten = dangerFor(view)
  const plays = playsFrom(whole).map((play) => ({ play, from: Math.min(...play.strengths), isLast: canBeBeaten(play) }))
  const known = new Map<string, Combination[] | undefined>()

  function bestLine(counts: Counts, isLastFree: boolean): Combination[] | undefined {
    // Some play must hold the lowest card, and trying only those keeps the search small.
    const lowest = counts.findIndex(Boolean)
    if (lowest < 0) return []
    const key = `${counts.join('')} ${isLastFree}`
    if (known.has(key)) return known.get(key)
    let best: Combination[] | undefined
    for (const { play, from, isLast } of plays) {
      if (from !== lowest || (isLast && !isLastFree)) continue
      const rest = without(counts, play)
      const others = rest && bestLine(rest, isLastFree && !isLast)
      const line = others && (isLast ? [...others, play] : [play, ...others])
      if (line && (!best || worthOf(line) > worthOf(best))) best = line
    }
    known.set(key, best)
    return best
  }

  let held = view.hand
  return bestLine(whole, true)?.map(({ strengths }) => {
    const cards = takeFrom(held, strengths)
    held = held.filter((card) => !cards.includes(card))
    return cards
  })
}

const searched = new WeakMap<DouDizhuView['plays'], { position: string; line: CardOrJoker[][] | undefined }>()

/** A search takes milliseconds, so a claim that is refused again and again must not repeat it. */
export function certainLine(view: DouDizhuView): CardOrJoker[][] | undefined {
  const position = String([view.seat, view.hand, view.cardsLeft])
  const known = searched.get(view.plays)
  const line = known?.position === position ? known.line : searchLine(view)
  searched.set(view.plays, { position, line })
  return line
}

/** The plays of the claim that ended this hand. Empty if none did. */
export function claimedPlays({ sheet, handNumber, plays }: PublicState): CardOrJoker[][] {
  const claimed = sheet[handNumber - 1]?.claimed
  return claimed ? plays.flatMap(({ cards }) => (cards.length > 0 ? [cards] : [])).slice(-claimed) : []
}
