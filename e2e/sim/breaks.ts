/** A deliberate bug: one piece of a source file, replaced as the simulation is bundled. No file is changed. */
export interface Break {
  name: string
  /** By default Hearts. */
  game?: string
  file: string
  from: string
  to: string
}

export const breaks: (Break & { promise: string })[] = [
  {
    name: 'send before storing',
    promise: 'Nothing seen is lost',
    file: 'packages/host/src/runner.ts',
    from: 'let commit = await',
    to: 'this.audience.show(step, state, confirmation); let commit = await',
  },
  {
    name: 'drop the duplicate check',
    promise: 'Once',
    file: 'packages/table/src/decide/commands.ts',
    from: 'if (number <= highest) return undefined',
    to: '',
  },
  {
    name: 'skip a step in catch-up',
    promise: 'Everyone converges',
    file: 'packages/host/src/audience.ts',
    from: 'steps: missed.map(',
    to: 'steps: missed.slice(1).map(',
  },
  {
    name: 'leak a card',
    promise: 'Secrets stay',
    file: 'games/hearts/rules/game.ts',
    from: 'const passed = viewer === mover ? event.passed : []',
    to: 'const passed = viewer === mover ? event.passed : event.passed.slice(0, 1)',
  },
  {
    name: 'show the three cards at the first bid',
    promise: 'Secrets stay',
    game: 'dou-dizhu',
    file: 'games/dou-dizhu/rules/game.ts',
    from: 'endsBidding ? { ...event, kitty: state.faceDown } : event',
    to: 'endsBidding ? { ...event, kitty: state.faceDown } : { ...event, three: state.faceDown }',
  },
  {
    name: "send onlookers a seat's steps",
    promise: 'Secrets stay',
    game: 'dou-dizhu',
    file: 'packages/host/src/gallery.ts',
    from: 'stepFor(this.options.game, step, null)',
    to: 'stepFor(this.options.game, step, 0)',
  },
  {
    name: 'give onlookers the invite code',
    promise: 'Secrets stay',
    file: 'packages/table/src/view.ts',
    from: 'viewer === null && board.code',
    to: 'false',
  },
  {
    name: 'let onlookers stay when the host says no',
    promise: 'Secrets stay',
    file: 'packages/host/src/gallery.ts',
    from: "type === 'onlookers_allowed' ||",
    to: '',
  },
  {
    name: 'never start the stand-in',
    promise: 'The table moves',
    file: 'packages/table/src/deadlines.ts',
    from: 'isPlayer(occupant) ? standInFrom(occupant, rules, decision) :',
    to: 'isPlayer(occupant) ? Infinity :',
  },
  {
    name: 'charge downtime to a player',
    promise: 'Blame is fair',
    file: 'packages/table/src/reduce/board.ts',
    from: 'skipTime(board.clock, board.at, moment.at)',
    to: 'board.clock',
  },
]

/** Bugs that show only when several faults meet. They take more seeds, so the tests leave them to `sim:breaks`. */
export const subtleBreaks: typeof breaks = [
  {
    name: 'take a stale move',
    promise: 'Once',
    file: 'packages/table/src/decide/commands.ts',
    from: 'command.decision !== decisionFor(draft.board, seat, action)',
    to: 'false',
  },
  {
    name: 'go on after being fenced',
    promise: 'Nothing seen is lost',
    file: 'packages/host/src/runner.ts',
    from: "this.stop('fenced')",
    to: '{}',
  },
  {
    name: 'give no grace after a fault',
    promise: 'Blame is fair',
    file: 'packages/table/src/decide/clocks.ts',
    from: "draft.emit({ type: 'graced', why: 'fault' })",
    to: '',
  },
  {
    name: 'overlook a frozen process',
    promise: 'Blame is fair',
    file: 'packages/host/src/watchdog.ts',
    from: 'if (Math.abs(slept) >= this.stall) {',
    to: 'if (-slept >= this.stall) {',
  },
  {
    name: 'overlook a clock that is set back',
    promise: 'The table moves',
    file: 'packages/host/src/watchdog.ts',
    from: 'Math.abs(slept)',
    to: 'slept',
  },
  {
    name: 'abandon a match that should wait',
    promise: 'Blame is fair',
    file: 'packages/table/src/decide/verdicts.ts',
    from: 'if (isAlone(draft.board))',
    to: 'if (false)',
  },
  {
    name: 'overlook a database outage',
    promise: 'Blame is fair',
    file: 'packages/host/src/watchdog.ts',
    from: "this.watched.onFault('database')",
    to: '',
  },
  {
    name: 'forget the total time away',
    promise: 'Blame is fair',
    file: 'packages/table/src/away.ts',
    from: 'return disconnection <= total ?',
    to: 'return true ?',
  },
  {
    name: 'count down from too late',
    promise: 'Blame is fair',
    file: 'packages/client/src/countdown.ts',
    from: 'const { sentAt } = this.heard',
    to: 'const sentAt = this.heard.sentAt + 5000',
  },
  {
    name: "show everyone the stand-in's pass",
    promise: 'Secrets stay',
    file: 'packages/table/src/view.ts',
    from: 'viewer === event.seat ?',
    to: 'true ?',
  },
]

/** Bugs that the simulation has found, each with a seed that finds it again. */
export const pastBugs: (Break & { seed: number })[] = [
  {
    name: 'a flapping line keeps the stand-in thinking',
    seed: 25,
    file: 'packages/table/src/reduce/seats.ts',
    from: '...human, spent: timeSpentAway(human, human.autoplaySince ?? time),',
    to: '...restartAbsence(human, time),',
  },
  {
    name: 'the checks take a new process for frozen, because the old one was',
    seed: 6129,
    file: 'packages/testkit/src/sim/site.ts',
    from: 'if (this.lastFreeze) this',
    to: 'if (false) this',
  },
  {
    name: 'nobody ends a table that could not store its voiding',
    game: 'dou-dizhu',
    seed: 2025,
    file: 'packages/testkit/src/sim/server-node.ts',
    from: 'this.database.giveUp(event.table)',
    to: '{}',
  },
  {
    name: 'an attempt that was given up opens after a thaw',
    seed: 30261,
    file: 'packages/client/src/dialer.ts',
    from: 'if (!this.pending.includes(attempt)) return',
    to: '',
  },
]

export const leakyBreaks: (Break & { leaks: string; matches: number })[] = [
  {
    name: 'remember every table',
    leaks: 'the heap grew',
    matches: 160,
    file: 'packages/host/src/host.ts',
    from: 'this.runners.set(table, runner)',
    to: 'this.runners.set(table, runner); (this.all ??= []).push(runner)',
  },
  {
    name: 'leave a timer behind each table',
    leaks: 'timers went',
    matches: 10,
    file: 'packages/host/src/runner.ts',
    from: 'this.departure = why',
    to: 'this.departure = why; this.options.clock.after(1e9, () => {})',
  },
  {
    name: 'never close a silent socket',
    leaks: 'sockets went',
    matches: 60,
    file: 'packages/host/src/connection.ts',
    from: 'this.link.close(code)',
    to: "if (code !== 'heartbeat_timeout') this.link.close(code)",
  },
]
