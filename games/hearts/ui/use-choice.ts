import type { Card } from '@seatkeeper/cards'
import { type MatchView, type MoveAhead, useMoveAhead, useTablePreferences } from '@seatkeeper/react/games'
import { useState } from 'react'
import { PASS_SIZE, whyNotPlayable } from '../rules/index.ts'
import type { IllegalReason } from '../rules/legality.ts'
import type { Hearts, HeartsView } from '../rules/model.ts'
import type { HeartsMove } from '../rules/schemas.ts'
import { t } from './text.ts'

type Objection = IllegalReason | 'paused'

export interface Choice {
  /** What the player is being asked for. */
  owed: 'pass' | 'play' | undefined
  /** The cards picked to pass, or the one that a first tap has raised. */
  raised: Card[]
  /** Whether cards can be chosen now for the player's next turn. */
  isOpenAhead: boolean
  ahead: MoveAhead<Card>
  /** Why the last card that they tried was not taken. */
  objection: string | undefined
  whyNot: (card: Card) => Objection | undefined
  choose: (card: Card, byTouch: boolean) => void
  pass: () => void
  /** Raises these cards, and plays nothing. */
  select: (cards: Card[]) => void
}

function useCardAhead(view: MatchView<Hearts>, play: (move: HeartsMove) => void): MoveAhead<Card> {
  const { game } = view
  return useMoveAhead<Card>(view, {
    turn: game.phase === 'playing' && game.hand.length > 0 ? `${game.handNumber} ${game.hand.length}` : undefined,
    whyIllegal(card) {
      const reason = whyNotPlayable(game, card)
      return reason ? t(`illegal.${reason}`) : undefined
    },
    play: (card) => play({ play: card }),
  })
}

/** Only a lead that the player has yet to follow tells which cards will be legal. */
function whyNotAhead(game: HeartsView, card: Card): IllegalReason | undefined {
  const mustFollow = game.trick.length > 0 && game.trick.every(({ seat }) => seat !== game.seat)
  return (mustFollow && whyNotPlayable({ ...game, turn: game.seat }, card)) || undefined
}

/** The player's choice in the making. It is forgotten when the table asks a new question. */
export function useChoice(view: MatchView<Hearts>, play: (move: HeartsMove) => void): Choice {
  const { board, you, game } = view
  const { confirm, chooseAhead } = useTablePreferences()
  const ahead = useCardAhead(view, play)
  const isOpenAhead = ahead.isPossible && (chooseAhead || ahead.isBegun)
  const decision = you === null ? undefined : board.decisions[you]?.seq
  const question = `${decision} ${board.clock.pause?.seq} ${game.hand.length} ${isOpenAhead}`
  const [draft, setDraft] = useState<{ decision?: number; cards: Card[] }>({ cards: [] })
  const [refused, setRefused] = useState<{ question: string; refusal: Objection }>()
  const raised = decision !== undefined && draft.decision === decision ? draft.cards : []
  const passing = game.phase === 'passing'
  const owed = decision === undefined ? undefined : passing ? 'pass' : 'play'

  function whyNot(card: Card): Objection | undefined {
    if (board.clock.pause) return 'paused'
    if (isOpenAhead) return whyNotAhead(game, card)
    if (!owed) return 'not_your_turn'
    const full = raised.length === PASS_SIZE && !raised.includes(card)
    const reason = passing ? full && 'pass_three_cards' : whyNotPlayable(game, card)
    return reason || undefined
  }

  function choose(card: Card, byTouch: boolean): void {
    const refusal = whyNot(card)
    setRefused(refusal && { question, refusal })
    if (refusal) return
    if (isOpenAhead) return ahead.choose(card === ahead.move ? undefined : card)
    ahead.withdraw()
    const needsConfirming = confirm === 'always' || (confirm === 'touch' && byTouch)
    const again = raised.includes(card)
    if (passing) setDraft({ decision, cards: again ? raised.filter((other) => other !== card) : [...raised, card] })
    else if (needsConfirming && !again) setDraft({ decision, cards: [card] })
    else play({ play: card })
  }

  function pass(): void {
    if (raised.length === PASS_SIZE) play({ pass: raised })
    else setRefused({ question, refusal: 'pass_three_cards' })
  }

  function select(cards: Card[]): void {
    setRefused(undefined)
    ahead.withdraw()
    setDraft({ decision, cards })
  }

  const refusal = refused?.question === question ? refused.refusal : undefined
  const isEarly = refusal === 'not_your_turn' && ahead.isPossible
  const objection = refusal ? t(isEarly ? 'ahead.suggested' : `illegal.${refusal}`) : ahead.objection
  return { owed, raised, isOpenAhead, ahead, objection, whyNot, choose, pass, select }
}
