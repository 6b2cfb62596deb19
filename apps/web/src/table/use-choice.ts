import { type Card, type HeartsView, PASS_SIZE, whyNotPlayable } from '@seatkeeper/hearts'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import { useState } from 'react'
import { useClient, type View } from '../connection/client.ts'
import { useRefusalText } from '../i18n/shared-text.ts'

export interface Choice {
  /** What the player is being asked for. */
  owed: 'pass' | 'play' | undefined
  /** The cards picked to pass, or the one that a first tap has raised. */
  raised: Card[]
  /** Why the last card that they tried was not taken. */
  objection: string | undefined
  whyNot: (card: Card) => Refusal | undefined
  choose: (card: Card, byTouch: boolean) => void
  pass: () => void
}

/** The player's choice in the making. It is forgotten when the table asks a new question. */
export function useChoice({ board, you }: View, game: HeartsView): Choice {
  const { act } = useClient()
  const explain = useRefusalText()
  const decision = you === null ? undefined : board.decisions[you]?.seq
  const question = `${decision} ${board.clock.pause?.seq}`
  const [draft, setDraft] = useState<{ decision?: number; cards: Card[] }>({ cards: [] })
  const [refused, setRefused] = useState<{ question: string; refusal: Refusal }>()
  const raised = decision !== undefined && draft.decision === decision ? draft.cards : []
  const passing = game.phase === 'passing'
  const owed = decision === undefined ? undefined : passing ? 'pass' : 'play'

  function whyNot(card: Card): Refusal | undefined {
    if (board.clock.pause) return refuse('paused')
    if (!owed) return refuse('not_your_turn')
    const full = raised.length === PASS_SIZE && !raised.includes(card)
    const reason = passing ? full && 'pass_three_cards' : whyNotPlayable(game, card)
    return reason ? refuse('illegal_move', reason) : undefined
  }

  function choose(card: Card, byTouch: boolean): void {
    const refusal = whyNot(card)
    setRefused(refusal && { question, refusal })
    if (refusal) return
    const again = raised.includes(card)
    if (passing) setDraft({ decision, cards: again ? raised.filter((other) => other !== card) : [...raised, card] })
    else if (byTouch && !again) setDraft({ decision, cards: [card] })
    else act({ type: 'move', move: { play: card } })
  }

  function pass(): void {
    if (raised.length === PASS_SIZE) act({ type: 'move', move: { pass: raised } })
    else setRefused({ question, refusal: refuse('illegal_move', 'pass_three_cards') })
  }

  const objection = refused?.question === question ? explain(refused.refusal) : undefined
  return { owed, raised, objection, whyNot, choose, pass }
}
