import { createSavedStore, useStore } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'

/** The games that this browser has played or been taught, and so needs no offer of a guided hand for. */
const knownGames = createSavedStore('seatkeeper.known-games')

const isAmong = (known: string, { id }: NamedGame) => known.split(' ').includes(id)

export const useIsKnown = (game: NamedGame) => isAmong(useStore(knownGames), game)

export function noteAsKnown(game: NamedGame): void {
  if (!isAmong(knownGames.get(), game)) knownGames.set(`${knownGames.get()} ${game.id}`.trim())
}
