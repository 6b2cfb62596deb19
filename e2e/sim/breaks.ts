/** A deliberate bug: one piece of a source file, replaced as the simulation is bundled. No file is changed. */
export interface Break {
  name: string
  file: string
  from: string
  to: string
}

export const breaks: (Break & { promise: string })[] = [
  {
    name: 'send before storing',
    promise: 'Nothing seen is lost',
    file: 'packages/host/src/runner.ts',
    from: 'if (!(await this.watchdog.committer.commit(entry)))',
    to: 'this.audience.show(step, state, confirmation); if (!(await this.watchdog.committer.commit(entry)))',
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
    file: 'packages/hearts/src/game.ts',
    from: 'const passed = viewer === mover ? event.passed : []',
    to: 'const passed = viewer === mover ? event.passed : event.passed.slice(0, 1)',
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
    from: 'return { clock: skipTime(board.clock, board.at, moment.at) }',
    to: 'return {}',
  },
]

export const leakyBreaks: (Break & { leaks: string })[] = [
  {
    name: 'remember every connection',
    leaks: 'the heap grew',
    file: 'packages/host/src/host.ts',
    from: 'this.connections.add(connection)',
    to: 'this.connections.add(connection); (this.all ??= []).push(connection)',
  },
  {
    name: 'leave a timer behind each table',
    leaks: 'timers went',
    file: 'packages/host/src/runner.ts',
    from: 'this.departure = why',
    to: 'this.departure = why; this.options.clock.after(1e9, () => {})',
  },
  {
    name: 'never close a silent socket',
    leaks: 'sockets went',
    file: 'packages/host/src/connection.ts',
    from: 'this.link.close(code)',
    to: "if (code !== 'heartbeat_timeout') this.link.close(code)",
  },
]
