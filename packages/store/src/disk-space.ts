import type { StoreLog } from './environment.ts'

/** Whether the database is waiting for room on its disk. */
export class DiskSpace {
  isFull = false

  constructor(private readonly log: Pick<StoreLog, 'error' | 'info'>) {}

  report(isFull: boolean): void {
    if (isFull === this.isFull) return
    this.isFull = isFull
    if (isFull)
      this.log.error("The database's disk is full. Everything waits, and goes on by itself once there is room.")
    else this.log.info("The database's disk has room again.")
  }
}
