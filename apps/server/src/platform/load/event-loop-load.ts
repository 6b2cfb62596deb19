import { monitorEventLoopDelay } from 'node:perf_hooks'
import type { Duration } from '@seatkeeper/protocol'

const resolution = 50
const judgeEvery = 2_000
const fewestSamples = 3

/** Whether this process is keeping up. It goes by the median delay, so that one long pause is not taken for overload. */
export class EventLoopLoad {
  isTooHigh = false
  private readonly delays = monitorEventLoopDelay({ resolution })
  private readonly timer = setInterval(() => this.judge(), judgeEvery).unref()

  constructor(private readonly mostDelay: Duration) {
    this.delays.enable()
  }

  stop(): void {
    clearInterval(this.timer)
    this.delays.disable()
  }

  private judge(): void {
    if (this.delays.count < fewestSamples) return
    this.isTooHigh = this.delays.percentile(50) / 1e6 - resolution > this.mostDelay
    this.delays.reset()
  }
}
