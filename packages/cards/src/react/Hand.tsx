import type { Card } from '@seatkeeper/cards'
import { type KeyboardEvent, useEffect, useRef } from 'react'
import { CardFace } from './CardFace.tsx'
import './hand.css'

export interface HeldCard {
  card: Card
  label: string
  enabled: boolean
  /** Undefined where cards are not toggled. */
  pressed?: boolean
  raised?: boolean
  tag?: string
}

interface Props {
  label: string
  cards: HeldCard[]
  /** Called for a disabled card too, so that the player can be told why. */
  onChoose: (card: Card, byTouch: boolean) => void
}

/** On an upright phone, more cards than this go in two rows, so that each is wide enough for a thumb. */
const longestRow = 7
const enabledCard = '[aria-disabled="false"]'

function placeOf(index: number, count: number) {
  const upper = count > longestRow ? Math.ceil(count / 2) : 0
  const row = index < upper ? { index, count: upper } : { index: index - upper, count: count - upper }
  return {
    '--index': index,
    '--offset': index - (count - 1) / 2,
    '--row-offset': row.index - (row.count - 1) / 2,
    '--row': index < upper ? 0 : count > longestRow ? 1 : 0.5,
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

export function Hand({ label, cards, onChoose }: Props) {
  const region = useRef<HTMLElement>(null)
  const lastInput = useRef('mouse')
  const choosing = cards.some(({ enabled }) => enabled)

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
      className={`hand ${choosing ? 'choosing' : ''}`}
      aria-label={label}
      onPointerDown={({ pointerType }) => {
        lastInput.current = pointerType
      }}
      onKeyDown={(event) => {
        lastInput.current = 'keyboard'
        moveFocus(event)
      }}
    >
      {cards.map(({ card, label, enabled, pressed, raised, tag }, index) => (
        <button
          key={card}
          type="button"
          className={raised ? 'raised' : undefined}
          style={placeOf(index, cards.length)}
          data-card={card}
          data-repeats="touch"
          aria-disabled={!enabled}
          aria-pressed={pressed}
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
