export const playerFaults = [
  'reset',
  'half-open reset',
  'flapping line',
  'refused connections',
  'black hole',
  'tunnel',
  'loss upstream',
  'loss downstream',
  'held packets',
  'delay',
  'lost step',
  'garbled step',
  'repeated command',
  'reload',
  'closed tab',
  'second tab',
  'second login',
  'background',
  'locked phone',
  'device clock skew',
  'idling',
  'autoplay',
  'player pauses',
  'player leaves',
] as const

const serverFaults = [
  'everyone drops',
  'crash',
  'crash in mid-work',
  'graceful restart',
  'failover',
  'frozen process',
  'server clock skew',
  'server clock set',
  'power cut',
  'full disk',
  'refused steps',
  'failed commits',
  'ambiguous commits',
  'hanging commits',
  'moderator pauses',
  'moderator kicks',
  'moderator voids',
  'moderator watches',
] as const

const recoveryPaths = [
  'catch-up by replay',
  'catch-up by whole view',
  'gap found by a step',
  'gap found by a beat',
  'wrong view found by its hash',
  'suspect connection',
  'retries exhausted',
  'redirect to the owner',
  'old socket superseded',
  'silence noticed by the server',
  'seat held elsewhere',
  'result shown on return',
  'outbox outlived its page',
  'repeat confirmed again',
  'stale command refused',
  'crash with a step unsent',
  'crash during recovery',
  'unsynced write lost',
  'table set aside',
  'recovery from a checkpoint',
  'stored step sent again',
  'former owner fenced',
  'fault: restart',
  'fault: failover',
  'fault: stall',
  'fault: database',
  'fault: clock',
  'fault: outage',
  'grace: fault',
  'grace: pause',
  'grace: dropped_together',
  'stand-in moved',
  'decision expired',
  'background pause',
  'outage pause',
  'match waited alone',
  'waiting seat freed',
  'seat taken back',
  'onlooker admitted',
  'onlooker turned away',
  'onlooker shut out',
  'abandon: disconnection',
  'abandon: total',
  'abandon: left',
  'abandon: counted',
  'abandon: harmless',
  'abandon: excused',
  'ending: finished',
  'ending: void',
  'ending: closed',
] as const

export type PlayerFault = (typeof playerFaults)[number]
export type ServerFault = (typeof serverFaults)[number]
export type Fault = PlayerFault | ServerFault
export type Counted = Fault | (typeof recoveryPaths)[number]

export const faults: readonly Fault[] = [...playerFaults, ...serverFaults]

/** How often each fault and each recovery path was reached. */
export class Coverage {
  private readonly counts = new Map<Counted, number>()

  count(name: Counted): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1)
  }

  missing(): Counted[] {
    return [...faults, ...recoveryPaths].filter((name) => !this.counts.has(name))
  }

  toString(): string {
    const lines = (names: readonly Counted[]) =>
      names.map((name) => `${String(this.counts.get(name) ?? 0).padStart(9)}  ${name}`)
    return ['Faults', ...lines(faults), 'Recovery paths', ...lines(recoveryPaths)].join('\n')
  }
}
