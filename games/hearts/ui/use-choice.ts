import type { Card } from '@seatkeeper/cards'
import type { MatchView } from '@seatkeeper/react/games'
import { useState } from 'react'
import { PASS_SIZE, whyNotPlayable } from '../rules/index.ts'
import type { IllegalReason } from '../rules/legality.ts'
import type { Hearts } from '../rules/model.ts'
import type { HeartsMove } from '../rules/schemas.ts'
import { t } from './text.ts'

type Objection = IllegalReason | 'paused'

export interface Choice {
  /** What the player is being asked for. */
  owed: 'pass' | 'play' | undefined
  /** The cards picked to pass, or the one that a first tap has raised. */
  raised: Card[]
  /** Why the last card that they tried was not taken. */
  objection: string | undefined
  whyNot: (card: Card) => Objection | undefined
  choose: (card: Card, byTouch: boolean) => void
  pass: () => void
}

/** The player's choice in the making. It is forgotten when the table asks a new question. */
export function useChoice({ board, you, game }: MatchView<Hearts>, play: (move: HeartsMove) => void): Choice {
  const decision = you === null ? undefined : board.decisions[you]?.seq
  const question = `${decision} ${board.clock.pause?.seq}`
  const [draft, setDraft] = useState<{ decision?: number; cards: Card[] }>({ cards: [] })
  const [refused, setRefused] = useState<{ question: string; refusal: Objection }>()
  const raised = decision !== undefined && draft.decision === decision ? draft.cards : []
  const passing = game.phase === 'passing'
  const owed = decision === undefined ? undefined : passing ? 'pass' : 'play'

  function whyNot(card: Card): Objection | undefined {
    if (board.clock.pause) return 'paused'
    if (!owed) return 'not_your_turn'
    const full = raised.length === PASS_SIZE && !raised.includes(card)
    const reason = passing ? full && 'pass_three_cards' : whyNotPlayable(game, card)
    return reason || undefined
  }

  function choose(card: Card, byTouch: boolean): void {
    const refusal = whyNot(card)
    setRefused(refusal && { question, refusal })
    if (refusal) return
    const again = raised.includes(card)
    if (passing) setDraft({ decision, cards: again ? raised.filter((other) => other !== card) : [...raised, card] })
    else if (byTouch && !again) setDraft({ decision, cards: [card] })
    else play({ play: card })
  }

  function pass(): void {
    if (raised.length === PASS_SIZE) play({ pass: raised })
    else setRefused({ question, refusal: 'pass_three_cards' })
  }

  const objection = refused?.question === question ? t(`illegal.${refused.refusal}`) : undefined
  return { owed, raised, objection, whyNot, choose, pass }
}
