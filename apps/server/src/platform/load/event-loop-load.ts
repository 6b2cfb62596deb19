import { monitorEventLoopDelay } from 'node:perf_hooks'
import type { Duration } from '@seatkeeper/protocol'

const resolution = 50
const judgeEvery = 2_000
const fewestSamples = 3

/** Whether this process is keeping up. It goes by the median delay, so that one long pause is not taken for overload. */
export class EventLoopLoad {
  isTooHigh = false
  private readonly delays = monitorEventLoopDelay({ resolution })
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly mostDelay: Duration) {}

  /** Call it once the server is up. Starting is one long pause after another, and would turn the first players away. */
  start(): void {
    this.delays.enable()
    this.timer = setInterval(() => this.judge(), judgeEvery).unref()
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
