import type { Suit } from '@seatkeeper/cards'

/** Each is centred in a square of 100. */
const shapes: Record<Suit, string> = {
  C: 'M0-47a21 21 0 0 1 16 35a22 22 0 1 1-12 33Q6 40 18 48H-18Q-6 40-4 21a22 22 0 1 1-12-33A21 21 0 0 1 0-47Z',
  D: 'M0-50Q17-23 39 0Q17 23 0 50Q-17 23-39 0Q-17-23 0-50Z',
  S: 'M0-48C14-28 44-12 44 12C44 36 14 40 4 22Q6 40 18 48H-18Q-6 40-4 22C-14 40-44 36-44 12C-44-12-14-28 0-48Z',
  H: 'M0 46C-14 26-46 8-46-18C-46-48-10-54 0-24C10-54 46-48 46-18C46 8 14 26 0 46Z',
}

export function Pip({ suit, x, y, size }: { suit: Suit; x: number; y: number; size: number }) {
  return <path d={shapes[suit]} transform={`translate(${x} ${y}) scale(${size / 100})`} />
}

/** A suit's sign in a line of text. Fonts draw these unevenly, and some as emoji. */
export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <svg className="suit-sign" viewBox="-50 -50 100 100" width="0.85em" height="0.85em" aria-hidden="true">
      <path d={shapes[suit]} fill="currentColor" />
    </svg>
  )
}
