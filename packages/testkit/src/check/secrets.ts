import type { PlayableGame, SeatIndex, Viewer } from '@seatkeeper/table'
import type { Dice } from '../sim/dice.ts'
import { Flaw } from './flaw.ts'
import { differences, keysOf, type Leaf, leavesOf, type Path, pathText, valueAt, withValueAt } from './json-paths.ts'
import { definitionOf } from './watched-game.ts'

/** Paths in the state that a seat must not learn. */
export type Secrets = (state: never, seat: Viewer) => string[]

/** For each viewer after each move. */
const changesTried = 8

const kindOf = (path: Path, leaf: Leaf) => `${path.map((key) => key.replace(/^\d+$/, '*')).join('.')} ${typeof leaf}`

const invented = (leaf: Leaf): Leaf =>
  typeof leaf === 'boolean' ? !leaf : typeof leaf === 'number' ? leaf + 1 : `${leaf}?`

const isWithin = (path: Path, outer: Path) => outer.every((key, index) => path[index] === key)

const whom = (viewer: Viewer) => (viewer === null ? 'an onlooker' : `seat ${viewer}`)

/** A rule may throw on a state that no match reaches, which shows nothing. */
function attempt<Result>(run: () => Result): { result: Result } | undefined {
  try {
    return { result: run() }
  } catch {
    return undefined
  }
}

/** A secret is kept if changing it changes nothing that a seat is sent. So a leak is found whatever form it takes. */
export class SecretKeeper {
  /** The values that each place has held, so that a secret is changed to one that it could have been. */
  private readonly seen = new Map<string, Set<Leaf>>()
  /** For each path that was named, whether any state had it. */
  private readonly named = new Map<string, boolean>()
  /** Where the state that `secrets` is asked about lies. */
  private readonly root: Path

  constructor(
    private readonly game: PlayableGame,
    private readonly secrets: Secrets,
  ) {
    this.root = definitionOf(game) ? ['state'] : []
  }

  check(before: unknown, event: unknown, mover: SeatIndex | null, viewers: Viewer[], dice: Dice): void {
    const { game, root } = this
    const state = game.apply(before, event, mover)
    const [inState, inEvent] = [this.learn(state), root.length > 0 ? [] : this.learn(event)]
    const [keys, scores] = [keysOf(state), this.runningScores(state)]
    for (const viewer of viewers) {
      const hidden = this.hiddenFrom(viewer, state, viewers)
      const isHidden = (path: Path) => hidden.some((outer) => isWithin(path, outer))
      const view = game.viewFor(state, viewer)
      const secretLeaves = inState.filter(({ path }) => isHidden(path))
      const secretKeys = keys.filter(({ path }) => isHidden(path))
      for (const [path, changed] of [
        ...this.changes(state, secretLeaves, dice),
        ...this.renamings(state, secretKeys, dice),
      ]) {
        if (differences(scores, this.runningScores(changed) ?? scores).length > 0) {
          throw new Flaw('scores', `leaks ${pathText(path.slice(root.length))} to ${whom(viewer)}`)
        }
        const other = attempt(() => game.viewFor(changed, viewer))
        const [shown] = other ? differences(view, other.result) : []
        if (shown) throw this.leak('viewFor', path, shown, viewer)
      }
      for (const [, changed] of this.changes(event, inEvent, dice)) {
        const effects = differences(state, attempt(() => game.apply(before, changed, mover))?.result)
        const other = attempt(() => game.eventFor(changed, viewer, mover))
        const [shown] = other ? differences(game.eventFor(event, viewer, mover), other.result) : []
        if (shown && effects[0] && effects.every(isHidden)) throw this.leak('eventFor', effects[0], shown, viewer)
      }
    }
  }

  /** A misspelt path would otherwise check nothing. */
  requireAllFound(): void {
    const [missing] = [...this.named].find(([, isFound]) => !isFound) ?? []
    if (missing !== undefined) throw new Flaw('secrets', `names "${missing}", which no state had`)
  }

  private learn(value: unknown) {
    const leaves = leavesOf(value)
    for (const { path, leaf } of leaves) {
      const kind = kindOf(path, leaf)
      this.seen.set(kind, (this.seen.get(kind) ?? new Set<Leaf>()).add(leaf))
    }
    return leaves
  }

  private hiddenFrom(viewer: Viewer, state: unknown, viewers: Viewer[]): Path[] {
    const others = viewers.filter((seat) => seat !== null && seat !== viewer)
    return this.secrets(valueAt(state, this.root) as never, viewer).flatMap((text) => {
      const paths = (text.includes('*') ? others.map((seat) => text.replaceAll('*', String(seat))) : [text]).map(
        (path) => [...this.root, ...path.split('.')],
      )
      if (!this.named.get(text))
        this.named.set(
          text,
          paths.some((path) => valueAt(state, path) !== undefined),
        )
      return paths
    })
  }

  /** A few copies of a value, each with one of these leaves changed. */
  private *changes(value: unknown, leaves: ReturnType<typeof leavesOf>, dice: Dice): Generator<[Path, unknown]> {
    for (let tries = Math.min(changesTried, 2 * leaves.length); tries > 0; tries--) {
      const { path, leaf } = dice.pick(leaves)
      const others = [...(this.seen.get(kindOf(path, leaf)) ?? [])].filter((other) => other !== leaf)
      yield [path, withValueAt(value, path, others.length > 0 ? dice.pick(others) : invented(leaf))]
    }
  }

  /** A secret may be in the keys, as in `{ c7: true }`. This gives a copy with one of them renamed. */
  private *renamings(value: unknown, keys: ReturnType<typeof keysOf>, dice: Dice): Generator<[Path, unknown]> {
    if (keys.length === 0) return
    const { path, key } = dice.pick(keys)
    const entries = Object.entries(Object(valueAt(value, path))).map(([name, member]) => [
      name === key ? invented(key) : name,
      member,
    ])
    yield [[...path, key], withValueAt(value, path, Object.fromEntries(entries))]
  }

  /** A defined game stores them beside its state, so they would not follow a change of it. */
  private runningScores(position: unknown): number[] | undefined {
    const scores = definitionOf(this.game)?.scores
    if (!scores || this.game.progress(position).stage !== 'playing') return undefined
    return attempt(() => scores(valueAt(position, this.root)))?.result
  }

  private leak(name: string, secret: Path, shown: Path, viewer: Viewer): Flaw {
    const what = pathText(secret.slice(this.root.length))
    if (this.root.length === 0) return new Flaw(name, `leaks ${what} to ${whom(viewer)}, in ${pathText(shown)}`)
    if (shown[0] !== 'view') return new Flaw('legal', `leaks ${what} to ${whom(viewer)}, by the moves that it allows`)
    return new Flaw('view', `leaks ${what} to ${whom(viewer)}, in ${pathText(shown.slice(1))}`)
  }
}
