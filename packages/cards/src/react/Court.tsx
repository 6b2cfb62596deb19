const gold = '#e2a93b'
const blue = '#2f5597'
const skin = '#fbe3c8'

const hair = {
  J: <path d="M39 32Q34 44 38 49H62Q66 44 61 32Z" fill="#9a5b2b" />,
  Q: <path d="M40 30Q33 40 36 47Q31 53 36 57H64Q69 53 64 47Q67 40 60 30Z" fill="#c9812f" />,
  K: <path d="M39 31Q34 42 37 50H63Q66 42 61 31Z" fill="#d9dbe2" />,
}

const regalia = {
  J: (
    <>
      <path d="M56 26Q60 14 71 16Q68 25 58 29Z" fill={gold} />
      <path d="M36 31Q35 21 50 21Q66 21 64 31Z" />
      <path d="M38 30H62V34H38Z" fill={blue} />
      <path d="M47.5 45.5H52.5" fill="none" />
    </>
  ),
  Q: (
    <>
      <path d="M40 32L37 22L44 26L50 18L56 26L63 22L60 32Q50 29 40 32Z" fill={gold} />
      <circle cx="50" cy="26" r="1.8" />
      <path d="M47.5 45Q50 48 52.5 45Z" fill="#c4162e" stroke="none" />
    </>
  ),
  K: (
    <>
      <path d="M41 42Q42 54 50 59Q58 54 59 42Q55 46 50 43Q45 46 41 42Z" fill="#d9dbe2" />
      <path d="M39 33L36 18L44 24L50 16L56 24L64 18L61 33Z" fill={gold} />
      <path d="M38.5 29.5H61.5L61 33H39Z" />
      <path d="M48 47.5H52" fill="none" />
    </>
  ),
}

/** The upper half of a court card's figure. What has no colour of its own takes the suit's. */
export function Court({ rank }: { rank: 'J' | 'Q' | 'K' }) {
  return (
    <g stroke="#1b1f27" strokeWidth="0.7" strokeLinejoin="round">
      {hair[rank]}
      <path d="M27 70V63Q29 53 43 51H57Q71 53 73 63V70Z" />
      <path d="M39 52L44 70H56L61 52Z" fill={blue} />
      <path d="M35 54L41 70H45L40 51.5ZM65 54L59 70H55L60 51.5Z" fill={gold} />
      <path d="M43 50Q50 62 57 50Z" fill={skin} />
      <path d="M50 61L52.5 65L50 69L47.5 65Z" fill={gold} />
      <ellipse cx="50" cy="39" rx="9" ry="11" fill={skin} />
      <path d="M44.5 38H47.5M52.5 38H55.5M50 39V42.5" fill="none" strokeWidth="1" strokeLinecap="round" />
      {regalia[rank]}
    </g>
  )
}
