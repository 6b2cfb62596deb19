import type { View } from '../connection/hooks.ts'
import { seatName } from '../games/seats.ts'
import { formatList } from '../text/format.ts'
import { t } from './text.ts'

/** That it is the player's turn, or whom the table waits for. */
export function adviceFor(view: View): { advice?: string; isCall?: boolean } {
  const { decisions, clock } = view.board
  if (clock.pause) return {}
  if (decisions[view.you ?? -1]) return { advice: t('yourTurn'), isCall: true }
  const names = decisions.flatMap((decision, seat) => (decision ? seatName(view, seat) : []))
  return names.length > 0 ? { advice: t('waitingFor', { names: formatList(names) }) } : {}
}
