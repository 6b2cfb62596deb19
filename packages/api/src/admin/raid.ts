import * as z from 'zod'
import { action, nothing } from './endpoint.ts'
import { reasoned } from './fields.ts'

const week = 7 * 24 * 3_600_000

export const raidApi = {
  start: action(
    '/raid/start',
    'moderator',
    'For `duration` milliseconds, hold back new accounts: those younger than `youngerThan` now, and all that follow',
    reasoned.extend({ duration: z.int().min(1).max(week), youngerThan: z.int().min(0).max(week) }),
    nothing,
  ),
  end: action('/raid/end', 'moderator', 'End raid mode early', reasoned, nothing),
}
