import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { action, nothing, reading } from './endpoint.ts'
import { moment, pageOf, paging, reasoned } from './fields.ts'

export const backupRow = z.object({
  id,
  node: z.string(),
  startedAt: moment,
  /** Null for one that the schedule made. */
  staffName: z.string().nullable(),
  /** `removed` was good, and has since been rotated out or deleted. */
  state: z.enum(['running', 'good', 'removed', 'failed']),
  file: z.string(),
  bytes: count.nullable(),
  failure: z.enum(['no_room', 'interrupted', 'error']).nullable(),
  detail: z.string().nullable(),
})
export type BackupRow = z.infer<typeof backupRow>

export const backupSchedule = z.object({
  folder: z.string(),
  every: count,
  keep: count,
  /** Null when none are scheduled. */
  nextAt: moment.nullable(),
})

export const backupsApi = {
  list: reading('/backups', 'admin', 'The latest backups', z.object(paging(['startedAt'])), pageOf(backupRow)),
  schedule: reading('/backups/schedule', 'admin', 'When and where backups are made', nothing, backupSchedule),
  start: action('/backups/start', 'admin', 'Start a backup, which is checked by restoring it', reasoned, nothing),
}
