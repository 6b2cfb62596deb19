export interface Entrant {
  rating: number
  place: number
}

/**
 * Each entrant's change, as if every pair had played a game for an equal share of `k`.
 * The changes add up to zero, and none is larger than `k`.
 */
export function eloChanges(entrants: readonly Entrant[], k: number): number[] {
  const stake = Math.floor(k / Math.max(1, entrants.length - 1))
  const winnings = (player: Entrant, other: Entrant) => {
    const expected = 1 / (1 + 10 ** ((other.rating - player.rating) / 400))
    const actual = (1 + Math.sign(other.place - player.place)) / 2
    return Math.round(stake * (actual - expected))
  }
  // A pair's exchange is rounded once, from one side, so that rounding makes no points.
  return entrants.map((player, index) =>
    entrants.reduce((sum, other, at) => sum + (index <= at ? winnings(player, other) : -winnings(other, player)), 0),
  )
}
