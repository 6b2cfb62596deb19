import type { Clock } from '@seatkeeper/protocol'

const sentAtOnce = 50

/** Does something for each of many, a few at a time and in order, so that every table's moves pass in between. */
export class Broadcast<Receiver> {
  private readonly batches: { receivers: Receiver[]; deliver(receiver: Receiver): void }[] = []

  constructor(private readonly clock: Clock) {}

  add(receivers: Iterable<Receiver>, deliver: (receiver: Receiver) => void): void {
    if (this.batches.push({ receivers: [...receivers], deliver }) === 1) this.clock.after(0, () => this.deliverSome())
  }

  private deliverSome(): void {
    let left = sentAtOnce
    for (let [batch] = this.batches; batch && left > 0; [batch] = this.batches) {
      const some = batch.receivers.splice(0, left)
      for (const receiver of some) batch.deliver(receiver)
      if (batch.receivers.length === 0) this.batches.shift()
      left -= some.length
    }
    if (this.batches.length > 0) this.clock.after(0, () => this.deliverSome())
  }
}
