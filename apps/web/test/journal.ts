import { defaultPolicy } from '@seatkeeper/protocol'
import { apply, rulesFor } from '@seatkeeper/table'
import { framesOf } from '../src/replay/frames.ts'

/** Writes a journal event by event, with Ada in seat 0 and bots in the others. */
export class Journal {
  steps = []
  state = null

  constructor(game, chosenOptions = {}) {
    this.game = game
    const options = game.schemas.options.parse(chosenOptions)
    const setup = { id: 'table', mode: 'casual', code: '', rules: rulesFor(defaultPolicy, 'casual'), options }
    this.add({ type: 'seated', seat: 0, account: 'ada', name: 'Ada' }, setup)
    this.add({ type: 'started', options })
  }

  add(event, setup) {
    const step = { seq: this.steps.length + 1, at: 0, setup, events: [event], notes: [] }
    this.steps.push(step)
    this.state = apply(this.game, this.state, step)
    return step.seq
  }

  move(seat, move, type = 'moved') {
    const { event, illegal } = this.game.decide(this.state.game, seat, move)
    if (illegal) throw new Error(`${JSON.stringify(move)}: ${illegal}`)
    return this.add({ type, seat, game: event, move })
  }

  playToTheEnd(choose, random) {
    for (;;) {
      const { stage, owing } = this.game.progress(this.state.game)
      if (stage === 'over') return this
      if (stage === 'playing') this.move(owing[0], choose(this.game.viewFor(this.state.game, owing[0]), owing[0]))
      else this.add({ type: 'dealt', game: this.game.deal(this.state.game, random) })
    }
  }

  get frames() {
    return framesOf(this.game, this.steps)
  }
}
