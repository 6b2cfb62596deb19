import { randomBytes, randomInt, randomUUID } from 'node:crypto'
import type { Entry } from '@seatkeeper/host'
import { type Action, defaultPolicy, isRefusal } from '@seatkeeper/protocol'
import {
  apply,
  decide,
  decisionFor,
  deservesCheckpoint,
  type GameName,
  type GameTypes,
  type Input,
  open,
  rulesFor,
  viewFor,
} from '@seatkeeper/table'
import type { Subject } from '@seatkeeper/testkit/sim'

const random = (bound: number) => randomInt(bound)
const dropsOnceIn = 60

/**
 * The journal of a whole ranked match with a human in every seat, as the real table writes it. What does not compress
 * is as in life: ids, deals, the time that each move takes, and a drop now and then, after which the page is a new one.
 */
export function playedMatch<G extends GameTypes>(subject: Subject<G>, name: GameName): Entry<G>[] {
  const { game, options } = subject
  const people = Array.from({ length: game.seats }, () => {
    return { account: randomUUID(), name: randomBytes(6).toString('base64url'), login: randomUUID(), page: '', sent: 0 }
  })
  let now = Date.now()
  const context = () => ({ now, random, latencies: people.map(() => randomInt(20, 300)) })
  const rules = rulesFor(defaultPolicy, 'ranked')
  const id = randomUUID()
  const setup = {
    id,
    game: name,
    mode: 'ranked',
    code: null,
    rules,
    options: options.full,
    botLevel: 'simple',
  } as const
  const players = people.map(({ account, name }) => ({ account, name }))
  const first = open(game, { setup, players, startNow: true }, context())
  let state = apply(game, null, first)
  const entries: Entry<G>[] = [{ table: id, epoch: 1, step: first, effects: [] }]

  function give(input: Input<G>): void {
    now += randomInt(300, 4_000)
    const step = decide(game, state, input, context())
    if (!step || isRefusal(step)) throw new Error(`The table did not take ${JSON.stringify(input)}`)
    state = apply(game, state, step)
    entries.push({
      table: id,
      epoch: 1,
      step,
      effects: [],
      ...(deservesCheckpoint(step, state) && { checkpoint: state }),
    })
  }

  const seats = people.map((person, seat) => ({
    load() {
      Object.assign(person, { page: randomBytes(12).toString('hex'), sent: 0 })
      give({ type: 'connect', seat, holder: { login: person.login, page: person.page }, claim: 'load', hidden: false })
    },
    act(action: Action) {
      const decision = decisionFor(state.board, seat, action)
      give({
        type: 'command',
        seat,
        command: { table: id, client: person.page, number: ++person.sent, decision, action },
      })
    },
  }))

  for (const seat of seats) seat.load()
  while (state.board.phase.kind !== 'ended') {
    const seat = state.board.decisions.findIndex(Boolean)
    const mover = seats[seat]
    if (!mover) {
      for (const each of seats) each.act({ type: 'ready', ready: true })
      if (!state.board.decisions.some(Boolean)) give({ type: 'deadline' })
    } else if (random(dropsOnceIn) === 0) {
      give({ type: 'drop', seat, reason: 'socket_error', lastHeard: now })
      mover.load()
    } else {
      mover.act({ type: 'move', move: subject.choose(viewFor(game, state, seat).game, 'intermediate', random) })
    }
  }
  return entries
}
