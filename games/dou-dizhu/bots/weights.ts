import { curve, type Prices } from './burden.ts'
import type { ByRole } from './position.ts'

// All are costs on one scale: a low single needs a lead to be rid of, and a card that wins the lead is a gain.
// They were fitted by playing small changes against each other on the same deals.

export const PRICES: Prices = {
  single: curve({ unbeatable: -0.51, rise: 2.63, halfway: 1.51 }),
  pair: curve({ unbeatable: -0.21, rise: 2.17, halfway: 1.29 }),
  trio: curve({ unbeatable: 0.62, rise: 0.68, halfway: 3.51 }),
  straight: curve({ unbeatable: 0.84, rise: 1.27, halfway: 2.04 }),
  wideRun: curve({ unbeatable: 0.83, rise: 1.86, halfway: 3.07 }),
  bomb: -3.08,
}

/** What a choice costs besides the burden that it leaves. A negative weight is a gain. */
export interface Style {
  /** A lead: for its own price, each of its cards, and each step of its rank. */
  lead: { price: number; card: number; rank: number }
  /** Beating an opponent: for the play's own price, each step of its rank, and a bomb. */
  answer: { price: number; rank: number; bomb: number }
  /** Letting an opponent's play stand: always, and divided by the cards that it has left. */
  pass: { always: number; urgency: number }
}

export const STYLES: ByRole<Style> = [
  {
    lead: { price: 0.1, card: -0.041, rank: 0.112 },
    answer: { price: -0.02, rank: 0.118, bomb: 0.87 },
    pass: { always: 1.16, urgency: 9.45 },
  },
  {
    lead: { price: 0, card: -0.049, rank: 0.066 },
    answer: { price: -0.13, rank: 0.023, bomb: -0.45 },
    pass: { always: 1.05, urgency: 7.86 },
  },
  {
    lead: { price: 0.25, card: 0.096, rank: -0.026 },
    answer: { price: 0.26, rank: -0.008, bomb: 1.11 },
    pass: { always: 0.85, urgency: 8.71 },
  },
]

/** Playing over a partner whom the landlord may yet beat: always, and divided by the partner's cards. */
export const OVERTAKING = { always: 0.52, urgency: 1.99 }

/** Leading a single to an opponent with two cards, which may be a pair. */
export const SINGLE_TO_TWO_CARDS = -1.73
