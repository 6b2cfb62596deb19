import { botLevel } from '@seatkeeper/protocol'
import { copyAsJson, type PlayableGame, type SeatIndex, type Viewer } from '@seatkeeper/table'
import { Dice } from '../sim/dice.ts'
import { Flaw, show } from './flaw.ts'
import { differences, pathText, valueAt } from './json-paths.ts'
import type { SecretKeeper } from './secrets.ts'
import { definitionOf } from './watched-game.ts'

export interface MatchPlan {
  game: PlayableGame
  options: unknown
  keeper: SecretKeeper | undefined
  mostMoves: number
}

export interface PlayedMatch {
  seed: number
  seats: number
  /** In words, up to the flaw. */
  moves: string[]
  flaw: Flaw | undefined
}

interface DefinedMove {
  name: string
  choice?: unknown
}

function asFlaw(error: unknown): Flaw {
  if (error instanceof Flaw) return error
  // `defineGame` begins its own errors with the function at fault.
  const [, culprit, complaint] = /^`(.+?)` (.*)$/s.exec(error instanceof Error ? error.message : '') ?? []
  if (culprit && complaint) return new Flaw(culprit, complaint)
  throw error
}

/** One match of the rules alone, with a client's copy of each view beside the server's state. */
class Match {
  readonly moves: string[] = []
  readonly seats: number
  private readonly dice: Dice
  private readonly viewers: Viewer[]
  private readonly isDefined: boolean
  private state: unknown
  private views: unknown[] = []

  constructor(
    private readonly plan: MatchPlan,
    private readonly seed: number,
  ) {
    const { seats: most, fewestSeats = most } = plan.game
    this.seats = fewestSeats + (seed % (most - fewestSeats + 1))
    this.dice = new Dice(seed)
    this.viewers = [...Array.from({ length: this.seats }, (_, seat) => seat), null]
    this.isDefined = definitionOf(plan.game) !== undefined
  }

  /** Gives up, with no complaint, after `giveUpAfter` moves. */
  play(giveUpAfter: number): void {
    const { game, options, mostMoves } = this.plan
    // Its own dice, so that a seed plays the same match whatever the keeper has seen before.
    const keeperDice = new Dice(this.seed)
    this.state = game.start(options)
    this.views = this.viewers.map((viewer) => copyAsJson(game.viewFor(this.state, viewer)))
    for (let events = 0; this.moves.length <= giveUpAfter; events++) {
      const { stage, owing } = game.progress(this.state)
      if (stage === 'over') return
      if (events > mostMoves) {
        throw new Flaw(
          this.isDefined ? 'result' : 'progress',
          `never ends the match: it went on for ${mostMoves} moves`,
        )
      }
      if (stage === 'playing' && owing.length === 0) {
        throw new Flaw('progress', 'never ends the match: it says `playing` while no seat owes a move')
      }
      const mover = stage === 'playing' ? this.dice.pick(owing) : null
      if (mover === null && events > 0) this.moves.push('a new deal')
      const event = copyAsJson(mover === null ? game.deal(this.state, this.dice.below, this.seats) : this.move(mover))
      const before = this.state
      this.state = game.apply(before, event, mover)
      this.follow(event, mover)
      this.plan.keeper?.check(before, event, mover, this.viewers, keeperDice)
    }
  }

  private move(seat: SeatIndex): unknown {
    const { game } = this.plan
    const view = this.views[seat]
    const move = this.choose(view)
    const { name, choice } = move as DefinedMove
    this.moves.push(
      `seat ${seat}: ${this.isDefined ? `${name} ${choice === undefined ? '' : show(choice)}`.trim() : show(move)}`,
    )
    const parsed = game.schemas.move.safeParse(move)
    const outcome = parsed.success
      ? game.decide(this.state, seat, parsed.data, this.dice.below)
      : { illegal: 'malformed' }
    if ('illegal' in outcome) {
      throw new Flaw(this.isDefined ? 'bot' : 'choose', `chose ${show(move)}, which was refused as ${outcome.illegal}`)
    }
    game.predict(view, move)
    return outcome.event
  }

  /** A bot may never make some moves, so half of those that `legal` lists are chosen blindly. */
  private choose(view: unknown): unknown {
    const { dice } = this
    const listed = this.isDefined ? (valueAt(view, ['legal']) as DefinedMove[]) : []
    try {
      const chosen = this.plan.game.choose(view, dice.pick(botLevel.options), dice.below, () => false)
      return copyAsJson(listed.length > 0 && dice.chance(0.5) ? dice.pick(listed) : chosen)
    } catch (error) {
      if (error instanceof Flaw || (error instanceof Error && error.message.startsWith('`'))) throw error
      throw new Flaw(this.isDefined ? 'bot' : 'choose', `threw ${String(error)}`)
    }
  }

  private follow(event: unknown, mover: SeatIndex | null): void {
    const { game } = this.plan
    this.views = this.viewers.map((viewer, index) => {
      const folded = copyAsJson(
        game.foldView(this.views[index], copyAsJson(game.eventFor(event, viewer, mover)), mover),
      )
      const built = copyAsJson(game.viewFor(this.state, viewer))
      const [path] = differences(folded, built)
      if (path) {
        const [own, due] = [folded, built].map((view) => show(valueAt(view, path)))
        const whose = viewer === null ? 'an onlooker' : `seat ${viewer}`
        throw new Flaw(
          this.isDefined ? 'view' : 'foldView',
          `does not converge: ${whose} has ${own} for ${pathText(path)}, where the server has ${due}`,
        )
      }
      if (differences(game.progress(folded), game.progress(this.state)).length > 0) {
        throw new Flaw('progress', 'does not converge: it says one thing of the state and another of a view')
      }
      return folded
    })
  }
}

export function playMatch(plan: MatchPlan, seed: number, giveUpAfter = Infinity): PlayedMatch {
  const match = new Match(plan, seed)
  const { seats, moves } = match
  try {
    match.play(giveUpAfter)
    return { seed, seats, moves, flaw: undefined }
  } catch (error) {
    return { seed, seats, moves, flaw: asFlaw(error) }
  }
}
