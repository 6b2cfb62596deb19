import { createHash } from 'node:crypto'

const minute = 60_000

/** A club's ranked matches: five rounds an evening, among whoever came. The `planted` p0 and p1 always sit together. */
export function rankedMonth({
  seed,
  seats = 4,
  players = 20,
  evenings = 20,
  reshuffles = true,
  planted = false,
  couple = false,
  byRating = false,
}) {
  let draws = 0
  const random = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32
  const everyone = Array.from({ length: players }, (_, index) => `p${index}`)
  const ratingOf = (account) => 1500 + (byRating ? 60 * everyone.indexOf(account) : 0)
  const queued = (accounts) =>
    accounts
      .map((account) => ({ account, place: ratingOf(account) + 100 * random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ account }) => account)

  const matches = []
  for (let evening = 0; evening < evenings; evening++) {
    const pair = planted || couple ? everyone.slice(0, 2) : []
    const others = everyone.filter((account) => !pair.includes(account) && random() < 0.8)
    let order = []
    for (let round = 0; round < 5; round++) {
      if (round === 0 || reshuffles) order = planted ? [...pair, ...queued(others)] : queued([...pair, ...others])
      for (let first = 0; first + seats <= order.length; first += seats) {
        const ratings = new Map(order.slice(first, first + seats).map((account) => [account, ratingOf(account)]))
        matches.push({ game: 'hearts', startedAt: (evening * 24 * 60 + round * 20 + 3 * random()) * minute, ratings })
      }
    }
  }
  return matches
}
