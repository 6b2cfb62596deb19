import type { Joker } from '@seatkeeper/cards'

const gold = '#e2a93b'
const star = 'M0-10L2.9-3.6L9.5-3.1L4.5 1.5L5.9 8.1L0 4.7L-5.9 8.1L-4.5 1.5L-9.5-3.1L-2.9-3.6Z'

/** The red one has a star in its corner too, so that colour is not all that tells them apart. */
export function JokerFace({ joker }: { joker: Joker }) {
  const isRed = joker === 'RJ'
  const [bright, dark] = isRed ? [gold, '#2f5597'] : ['#d9dbe2', '#7d8491']
  const corner = (
    <>
      {isRed && <path d={star} transform="translate(14.5 13)" />}
      {['J', 'O', 'K', 'E', 'R'].map((letter, index) => (
        <text key={letter} className="letter" x="14.5" y={(isRed ? 39 : 21) + index * 16}>
          {letter}
        </text>
      ))}
    </>
  )
  return (
    <>
      {corner}
      <g transform="rotate(180 50 70)">{corner}</g>
      <g stroke="#1b1f27" strokeWidth="0.7" strokeLinejoin="round">
        <path d="M38 82L29 99L41 95L43 108L50 97L57 108L59 95L71 99L62 82Z" fill={dark} />
        <ellipse cx="50" cy="74" rx="13" ry="15" fill={isRed ? '#fbe3c8' : '#f3f3f5'} />
        <path d="M42 64Q40 44 50 32Q60 44 58 64Z" fill={dark} />
        <path d="M37 66Q38 53 29 51Q44 40 50 64Q56 40 71 51Q62 53 63 66Z" />
        <path d="M36 63Q50 59 64 63V68Q50 64 36 68Z" fill={bright} />
        <circle cx="29" cy="53" r="3" fill={bright} />
        <circle cx="50" cy="31" r="3" fill={bright} />
        <circle cx="71" cy="53" r="3" fill={bright} />
        <path d="M42 73Q44.5 70 47 73M53 73Q55.5 70 58 73" fill="none" strokeWidth="1.1" />
        <path d="M43 79Q50 89 57 79Q50 82 43 79Z" />
      </g>
    </>
  )
}
