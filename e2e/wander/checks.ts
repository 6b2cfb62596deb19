import type { Player } from '../fixtures/player.ts'
import type { Club, SeatFacts } from './club.ts'
import { readScreen, type Screen } from './screen.ts'

export interface Wanderer {
  name: string
  account: string
  /** The one in front is last. */
  tabs: Player[]
}

/** A code such as `no_such_table`, a text's key such as `result.won`, or a value that was never filled in. */
const rawCode = /\b[a-z]+_[a-z_]+\b|\b[a-z]+\.[a-z]{3,}[A-Za-z]*\b|{{|undefined|NaN|\[object/
const isElsewhere = ({ text }: Screen) => text.includes('You are playing in another tab')
const isAway = ({ text }: Screen) => text.includes('Back to your match')
const showsSeat = (screen: Screen) =>
  isAway(screen) ||
  (!screen.isReplay && !screen.isWatching && !screen.isGuided && /Table rules|Points in the match/.test(screen.text))

function wrongAtSeat(screen: Screen, { cards, owesMove, isPaused, phase }: SeatFacts): string | undefined {
  if (isPaused !== /\bPaused\b/.test(screen.text)) return `the table is ${isPaused ? '' : 'not '}paused`
  if (phase === 'waiting') return undefined
  const isTurn = owesMove && !isPaused
  if (isAway(screen)) return screen.text.includes('Your turn') && !isTurn ? 'it is not their turn' : undefined
  if (screen.cards !== cards) return `the hand has ${cards} cards, and shows ${screen.cards}`
  if (screen.isChoosingAhead) return isTurn ? 'their turn has come, and they still choose ahead' : undefined
  return screen.canChooseCard === isTurn ? undefined : `it is ${isTurn ? '' : 'not '}their turn`
}

/** How someone's screens differ from what the server holds, if they do. */
export async function untruth(club: Club, { name, account, tabs }: Wanderer): Promise<string | undefined> {
  const seat = await club.seatOf(account)
  const screens = await Promise.all(tabs.map(({ page }) => readScreen(page)))
  const [holder, second] = screens.filter(showsSeat)
  const wrong = [
    ...screens.map(({ text }) => rawCode.exec(text)?.[0]).map((code) => code && `a screen shows "${code}"`),
    screens.some(({ text }) => text.trim() === '') && 'a screen is blank',
    screens.some(({ hasOverlay }) => hasOverlay) && 'the overlay is up, and the network is whole',
    screens.some(({ isWatching, cards }) => isWatching && cards > 0) && 'an onlooker is shown a hand',
    seat && !holder && 'they have a seat, and no tab shows it',
    seat && second && 'two tabs show the seat',
    seat && holder && wrongAtSeat(holder, seat),
    !seat && (holder ?? screens.some(isElsewhere)) && 'a tab speaks of a seat that they do not have',
    screens.some(({ offers }) => offers.includes('Take my seat back')) &&
      !(await club.keepsSeatFor(account)) &&
      'they are offered a seat back that is gone',
  ].find(Boolean)
  return wrong ? `${name}: ${wrong}` : undefined
}

/** What the server must hold, and the screen show, after a button has been pressed. */
export const promises: Record<string, (seat: SeatFacts | undefined, screen: Screen) => boolean> = {
  'Quick play': (seat) => seat !== undefined,
  'Play with bots': (seat) => seat?.phase === 'playing',
  'Create table': (seat) => seat?.phase === 'waiting',
  'Play today’s deal': (seat) => seat?.phase === 'playing',
  'Play the same deal again': (seat, { text }) => seat !== undefined && /practice/i.test(text),
  'Take back': (_, { text }) => /practice/i.test(text),
  'Start match': (seat) => seat?.phase !== 'waiting',
  'Leave table': (seat) => seat === undefined,
  'Sit down': (seat) => seat !== undefined,
  Accept: (seat) => seat !== undefined,
  'Invite to a table': (seat) => seat?.phase === 'waiting',
  'Take my seat back': (seat) => seat !== undefined,
  'Play here': (_, screen) => !isElsewhere(screen),
  'Back to your match': (_, screen) => !isAway(screen),
  'Back to lobby': (seat, { offers }) => seat !== undefined || offers.includes('Quick play'),
  'Take a guided hand': (_, { isGuided }) => isGuided,
  'Leave the guided hand': (_, { isGuided }) => !isGuided,
  'I have kept it': (_, { offers }) => !offers.includes('I have kept it'),
  'Check in': (_, { offers }) => !offers.includes('Check in'),
  'End login': (_, { offers, text }) => !offers.includes('End login') && text.includes('This one'),
  'Club rules': (_, { text }) => text.includes('Be kind'),
  Seasons: (_, { text }) => text.includes('Century'),
  'Got it': (_, { offers }) => !offers.includes('Got it'),
  Pause: (seat, screen) => seat?.isPaused !== false || isAway(screen),
  Rematch: (seat, { text }) => seat !== undefined || text.includes('Asking the host'),
  Withdraw: (_, { isChoosingAhead }) => !isChoosingAhead,
  Resume: (seat) => !seat?.isPaused,
}
