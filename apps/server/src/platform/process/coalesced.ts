/** Runs one job at a time. Those who ask during a run share the next, which therefore starts after they asked. */
export class Coalesced {
  /** Resolves once no run that was asked for so far is left. It never rejects. */
  settled: Promise<void> = Promise.resolve()
  private next: Promise<void> | undefined

  run(job: () => Promise<void>): Promise<void> {
    if (this.next) return this.next
    this.next = this.settled.then(() => {
      this.next = undefined
      return job()
    })
    this.settled = this.next.catch(() => {})
    return this.next
  }
}
