import { deepStrictEqual } from 'node:assert'
import { defaultPolicy, isRefusal } from '@seatkeeper/protocol'
import { highCard, highCardBot } from '../src/high-card.ts'
import * as table from '../src/index.ts'

export const second = 1000
export const minute = 60 * second

const overTheWire = (value) => JSON.parse(JSON.stringify(value))

/**
 * One table with no host around it. Time moves only in `wait`. After every step it checks that each viewer,
 * folding what it is sent, has the server's view.
 */
export class Bench {
  now = 1_000_000
  latencies = [null, null, null, null]
  state = null
  steps = []
  effects = []
  /** By viewer: the bytes of every step that it was sent. */
  sent = new Map()
  #views = new Map()
  #number = 0

  constructor({
    mode = 'ranked',
    code = null,
    humans = 4,
    startNow = true,
    arrive = true,
    game = highCard(4),
    options = { hands: 50, cards: 20 },
    bot = highCardBot,
    random = () => 0,
    more = {},
    sameDeal,
  } = {}) {
    Object.assign(this, { game, bot, random })
    const rules = table.rulesFor(defaultPolicy, mode)
    const setup = { id: 'table', mode, code, rules, options, botLevel: 'simple', ...more }
    const players = Array.from({ length: humans }, (_, seat) => ({ account: `p${seat}`, name: `Player ${seat}` }))
    this.#store(table.open(game, { setup, players, startNow, sameDeal }, this.#context()))
    if (arrive) for (const seat of players.keys()) this.connect(seat)
  }

  get board() {
    return this.state.board
  }

  view = (viewer) => table.viewFor(this.game, this.state, viewer)
  seat = (seat) => this.board.seats[seat]
  presence = (seat) => this.seat(seat).presence.kind
  events = (type) => this.steps.flatMap(({ events }) => events).filter((event) => event.type === type)
  effectsOf = (type) => this.effects.filter((effect) => effect.type === type)
  timeLeft = (seat) =>
    table.timeLeftAway(this.seat(seat), this.board.rules, table.tableTime(this.board.clock, this.now))

  /** Gives the refusal, if there is one. */
  give(input) {
    const outcome = table.decide(this.game, this.state, input, this.#context())
    if (isRefusal(outcome)) return outcome
    if (outcome) this.#store(outcome)
    return undefined
  }

  command(seat, action) {
    const decision = table.decisionFor(this.board, seat, action)
    return {
      type: 'command',
      seat,
      command: { table: 'table', client: 'page', number: ++this.#number, decision, action },
    }
  }

  act = (seat, type, fields = {}) => this.give(this.command(seat, { type, ...fields }))
  play = (seat) => this.act(seat, 'move', { move: this.bot(this.view(seat).game) })
  sit = (account) => this.give({ type: 'sit', player: { account, name: account } })
  hide = (seat, hidden = true) => this.give({ type: 'visibility', seat, hidden })
  close = (seat, page = 'page') => this.give({ type: 'closing', account: `p${seat}`, page })

  connect(seat, { login = 'login', page = 'page', claim = 'load', hidden = false, report } = {}) {
    return this.give({ type: 'connect', seat, holder: { login, page }, claim, hidden, report })
  }

  drop(seat, reason = 'socket_error', silentFor = 0) {
    return this.give({ type: 'drop', seat, reason, lastHeard: this.now - silentFor })
  }

  /** No timer fires meanwhile. */
  outage(duration, cause = 'restart') {
    this.now += duration
    this.give({ type: 'fault', cause })
  }

  /** Runs deadlines and bots. Each of the `attentive` seats plays a second after it is asked. */
  wait(duration, attentive = []) {
    const until = this.now + duration
    for (let next = this.#next(attentive); next && next.at <= until; next = this.#next(attentive)) {
      this.now = Math.max(this.now, next.at)
      deepStrictEqual(next.run(), undefined)
    }
    this.now = until
  }

  #next(attentive) {
    const { board } = this
    const deadline = table.nextDeadline(board, this.latencies)
    const botMove = ({ seat, decision }) =>
      this.give({ type: 'bot_move', seat, decision, move: this.bot(this.view(seat).game) })
    const asked = board.clock.pause ? [] : attentive.filter((seat) => board.decisions[seat])
    const askedAt = (seat) => table.instantOf(board.clock, board.decisions[seat].since, this.now)
    return [
      ...(deadline ? [{ at: deadline.at, run: () => this.give({ type: 'deadline' }) }] : []),
      ...table.botTurns(board).map((turn) => ({ at: turn.at, run: () => botMove(turn) })),
      ...asked.map((seat) => ({ at: askedAt(seat) + second, run: () => this.play(seat) })),
    ].sort((a, b) => a.at - b.at)[0]
  }

  #context() {
    return { now: this.now, random: this.random, latencies: this.latencies }
  }

  #store(step) {
    const before = this.state
    this.state = table.apply(this.game, before, overTheWire(step))
    this.steps.push(step)
    this.effects.push(...table.effectsOf(this.game, before, step, this.state))
    for (const viewer of [0, 1, 2, 3, null]) {
      const bytes = JSON.stringify(table.stepFor(this.game, step, viewer))
      this.sent.set(viewer, [...(this.sent.get(viewer) ?? []), bytes])
      const view = overTheWire(this.view(viewer))
      const folded = before ? table.foldView(this.game, this.#views.get(viewer), JSON.parse(bytes)) : view
      deepStrictEqual(folded, view)
      this.#views.set(viewer, folded)
    }
  }
}

export const privateTable = (choices = {}) => new Bench({ mode: 'casual', code: 'CODE', ...choices })
export const waitingRoom = (choices = {}) => privateTable({ humans: 2, startNow: false, ...choices })
