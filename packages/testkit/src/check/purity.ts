import { copyAsJson, type Random } from '@seatkeeper/table'
import { Flaw, show } from './flaw.ts'
import { differences, lostInJson, pathText, valueAt } from './json-paths.ts'

/** Runs a function while the two usual ways to be impure throw. */
function withoutClockOrDice<Result>(name: string, run: () => Result): Result {
  const { Date: realDate } = globalThis
  const { random: realRandom } = Math
  const forbid = (what: string) => () => {
    throw new Flaw(name, `is impure: it ${what}`)
  }
  const readClock = forbid('reads the clock')
  Math.random = forbid('calls Math.random, where it may use only the `random` that it is given')
  globalThis.Date = new Proxy(realDate, {
    construct: (target, args) => (args.length === 0 ? readClock() : Reflect.construct(target, args)),
    get: (target, key) => (key === 'now' ? readClock : Reflect.get(target, key)),
  })
  try {
    return run()
  } catch (error) {
    throw error instanceof Flaw ? error : new Flaw(name, `threw ${String(error)}`)
  } finally {
    globalThis.Date = realDate
    Math.random = realRandom
  }
}

/** Two sources of chance, of which the second repeats what the first drew. */
function twice(random: Random): [Random, Random] {
  const drawn: number[] = []
  const record: Random = (bound) => {
    if (!Number.isInteger(bound) || bound < 1) throw new RangeError(`random(${bound}) needs a whole number from 1 up`)
    drawn.push(random(bound))
    return drawn.at(-1) ?? 0
  }
  return [record, () => drawn.shift() ?? 0]
}

/** Calls one of a game's functions twice over, and throws a `Flaw` unless it is pure and gives plain JSON. */
export function callPure<Result>(
  name: string,
  inputs: unknown,
  call: (random: Random) => Result,
  random: Random = () => 0,
): Result {
  const before = copyAsJson(inputs)
  const [first, second] = twice(random).map((chance) => {
    const result = withoutClockOrDice(name, () => call(chance))
    const [changed] = differences(before, copyAsJson(inputs))
    if (changed) throw new Flaw(name, `is impure: it changes its argument, at ${pathText(changed)}`)
    const lost = lostInJson(result)
    if (lost) throw new Flaw(name, `gives ${lost}, which cannot be stored or sent as JSON`)
    return { result, copy: copyAsJson(result) }
  })
  const [unlike] = differences(first?.copy, second?.copy)
  if (!unlike) return first?.result as Result
  const [one, other] = [first, second].map((answer) => show(valueAt(answer?.copy, unlike)))
  throw new Flaw(name, `is impure: asked the same twice, it gave ${one} and then ${other} for ${pathText(unlike)}`)
}
