import type { Log } from '../../platform/process/log.ts'
import type { Activity } from './activity.ts'

/** Logs what happens at tables, by table and player. No line holds a card. */
export function logActivity(activity: Activity, log: Log): void {
  activity.on('error', ({ table, error }) => log.error({ err: error, table }, table ? 'table failed' : 'store failed'))
  activity.on('set_aside', ({ table, error }) =>
    log.error({ err: error, table }, 'the database refuses a step: its table is set aside'),
  )
  activity.on('left_alone', ({ table, reason }) => log.warn({ table, reason }, 'table left for a node that knows it'))
  activity.on('fault', ({ cause }) => log.warn({ cause }, 'server fault: every seat gets grace'))
  activity.on('gone', ({ table, why }) => log[why === 'fenced' ? 'warn' : 'debug']({ table, why }, 'table left'))
  activity.on('restore', ({ account, restore, place }) => {
    log.debug({ account, table: restore.table, place: place?.kind }, 'restore answered')
  })
  activity.on('step', ({ step, state: { board } }) => {
    for (const event of step.events) {
      if (event.type !== 'dropped' && event.type !== 'abandoned' && event.type !== 'kicked') continue
      const human = board.seats[event.seat]
      const { type, ...facts } = event
      const about = { table: board.id, account: human?.kind === 'human' ? human.account : undefined, ...facts }
      log[type === 'dropped' ? 'debug' : 'info'](about, `player ${type}`)
    }
  })
}
