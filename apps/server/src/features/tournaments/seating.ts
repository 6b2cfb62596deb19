/** How far down the standings a player may be moved to avoid a repeat, in tables. */
const reach = 4

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

/** Who has sat with whom, and with how many bots. */
class History<Player> {
  private readonly company = new Map<Player, Player[]>()
  private readonly bots = new Map<Player, number>()

  constructor(tables: Player[][], seats: number) {
    for (const table of tables) {
      for (const player of table) {
        this.company.set(player, [...(this.company.get(player) ?? []), ...table.filter((other) => other !== player)])
        this.bots.set(player, this.botsMet(player) + seats - table.length)
      }
    }
  }

  botsMet(player: Player): number {
    return this.bots.get(player) ?? 0
  }

  repeatsAt(table: Player[]): number {
    return sum(table.map((player) => this.company.get(player)?.filter((other) => table.includes(other)).length ?? 0))
  }
}

/** Trades two players between two tables, if any trade leaves fewer repeats. The two nearest in standing are tried first. */
function trade<Player>(upper: Player[], lower: Player[], history: History<Player>): boolean {
  const repeats = history.repeatsAt(upper) + history.repeatsAt(lower)
  if (repeats === 0) return false
  for (const [high, down] of [...upper.entries()].reverse()) {
    for (const [low, up] of lower.entries()) {
      if (history.repeatsAt(upper.with(high, up)) + history.repeatsAt(lower.with(low, down)) >= repeats) continue
      upper[high] = up
      lower[low] = down
      return true
    }
  }
  return false
}

/** The best who is left takes the nearest in standing whom they have met least. Trades then mend what that left over. */
function fillTables<Player>(ranked: Player[], size: number, history: History<Player>): Player[][] {
  const waiting = [...ranked]
  const tables: Player[][] = []
  while (waiting.length > 0) {
    const table = waiting.splice(0, 1)
    while (table.length < size) {
      const repeats = waiting.slice(0, reach * size).map((player) => history.repeatsAt([...table, player]))
      table.push(...waiting.splice(repeats.indexOf(Math.min(...repeats)), 1))
    }
    tables.push(table)
  }
  for (let traded = true; traded; ) {
    traded = false
    for (const [index, upper] of tables.entries()) {
      for (const lower of tables.slice(index + 1, index + 1 + reach)) traded = trade(upper, lower, history) || traded
    }
  }
  return tables
}

/**
 * A later round of the points format: as few tables as will seat everyone, filled evenly. The tables that have one more
 * bot go to those who have met the fewest.
 */
export function seatByStanding<Player>(ranked: Player[], seats: number, earlierTables: Player[][]): Player[][] {
  const history = new History(earlierTables, seats)
  const tables = Math.ceil(ranked.length / seats)
  const size = Math.ceil(ranked.length / tables)
  const shortTables = tables * size - ranked.length
  const inTurn = ranked.toReversed().sort((a, b) => history.botsMet(a) - history.botsMet(b))
  const atShortTable = new Set(inTurn.slice(0, shortTables * (size - 1)))
  return [
    ...fillTables(
      ranked.filter((player) => !atShortTable.has(player)),
      size,
      history,
    ),
    ...fillTables(
      ranked.filter((player) => atShortTable.has(player)),
      size - 1,
      history,
    ),
  ]
}
