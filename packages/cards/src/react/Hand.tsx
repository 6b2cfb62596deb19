import type { Card, CardOrJoker } from '@seatkeeper/cards'
import { type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { CardFace } from './CardFace.tsx'
import { useSweep } from './use-sweep.ts'
import './hand.css'

export interface HeldCard<Held extends CardOrJoker = Card> {
  card: Held
  label: string
  enabled: boolean
  /** Undefined where cards are not toggled. */
  pressed?: boolean
  raised?: boolean
  /** Chosen before the player's turn, to be played when it comes. */
  queued?: boolean
  tag?: string
}

interface Props<Held extends CardOrJoker> {
  label: string
  cards: HeldCard<Held>[]
  /** The most cards that the hand ever holds. */
  capacity?: number
  /** What may use one card twice in quick succession, to raise it and then play it. */
  confirmsBy?: readonly ('touch' | 'mouse' | 'pen')[]
  /** Called for a disabled card too, so that the player can be told why. */
  onChoose: (card: Held, byTouch: boolean) => void
  /** For a hand from which many cards are chosen: they can be dragged across, and are one stop for the Tab key. */
  onSweep?: (cards: Held[]) => void
}

const enabledCard = '[aria-disabled="false"]'

/** On an upright phone, a hand that is over half full goes in two rows, so that each card is wide enough for a thumb. */
const upperRowOf = (count: number, capacity: number) => (count > Math.ceil(capacity / 2) ? Math.ceil(count / 2) : 0)

function placeOf(index: number, count: number, upper: number) {
  const row = index < upper ? { index, count: upper } : { index: index - upper, count: count - upper }
  return {
    '--index': index,
    '--offset': index - (count - 1) / 2,
    '--row-offset': row.index - (row.count - 1) / 2,
    '--row': index < upper ? 0 : upper > 0 ? 1 : 0.5,
  }
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const cards = [...event.currentTarget.querySelectorAll('button')]
  const at = cards.findIndex((card) => card === document.activeElement)
  const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % cards.length, Home: 0, End: -1 }
  const to = moves[event.key]
  if (to === undefined) return
  event.preventDefault()
  cards.at(to)?.focus()
}

export function Hand<Held extends CardOrJoker>(props: Props<Held>) {
  const { label, cards, capacity = 13, confirmsBy = ['touch'], onChoose, onSweep } = props
  const region = useRef<HTMLElement>(null)
  const lastInput = useRef('mouse')
  const choosing = cards.some(({ enabled }) => enabled)
  const upper = upperRowOf(cards.length, capacity)
  const sweep = useSweep(region, (first, last) => onSweep?.(cards.slice(first, last + 1).map(({ card }) => card)))
  const [lastFocused, setLastFocused] = useState<Held>()
  const tabStop = cards.find(({ card }) => card === lastFocused) ?? cards[0]

  // A played card takes the focus away with it. Keep a keyboard in the hand, and on a card that it can play.
  useEffect(() => {
    const focused = document.activeElement
    const hand = region.current
    if (!hand || lastInput.current !== 'keyboard') return
    const stranded = choosing && hand.contains(focused) && !focused?.matches(enabledCard)
    if (focused === document.body || stranded)
      hand.querySelector<HTMLElement>(choosing ? enabledCard : 'button')?.focus()
  }, [cards.length, choosing])

  return (
    <section
      ref={region}
      className={`hand ${choosing ? 'choosing' : ''} ${onSweep ? 'sweepable' : ''}`}
      style={{ '--count': cards.length, '--longest-row': upper || cards.length }}
      aria-label={label}
      {...(onSweep && sweep.handlers)}
      onPointerDown={({ pointerType }) => {
        lastInput.current = pointerType
      }}
      onKeyDown={(event) => {
        lastInput.current = 'keyboard'
        moveFocus(event)
      }}
    >
      {cards.map(({ card, label, enabled, pressed, raised, queued, tag }, index) => (
        <button
          key={card}
          type="button"
          className={`${raised ? 'raised' : ''} ${queued ? 'queued' : ''} ${choosing && sweep.covers(index) ? 'swept' : ''}`}
          style={placeOf(index, cards.length, upper)}
          tabIndex={onSweep && card !== tabStop?.card ? -1 : undefined}
          data-card={card}
          data-repeats={onSweep ? 'toggle' : confirmsBy.join(' ')}
          aria-disabled={!enabled}
          aria-pressed={pressed}
          onFocus={onSweep && (() => setLastFocused(card))}
          onClick={({ detail }) => onChoose(card, detail > 0 && lastInput.current === 'touch')}
        >
          <span className="held" role="img" aria-label={label}>
            <CardFace card={card} />
            {tag && <span className="tag">{tag}</span>}
          </span>
        </button>
      ))}
    </section>
  )
}
