import { count, policy } from '@seatkeeper/protocol'
import * as z from 'zod'
import { action, nothing, reading } from './endpoint.ts'
import { message, moment, pageOf, paging, reasoned } from './fields.ts'

/** As the settings file has it, so a duration is a text such as `90s`. */
const settingValue = z.json()
export type SettingValue = z.infer<typeof settingValue>

/** By path, such as `modes.ranked.ban`. Null gives a setting its default again. */
export const settingChanges = z.record(z.string().max(200), settingValue)
export type SettingChanges = z.infer<typeof settingChanges>

const settingField = z.object({
  path: z.string(),
  /** Its part of the settings' JSON Schema. */
  schema: z.record(z.string(), z.unknown()),
  value: settingValue,
  standard: settingValue,
  /** The settings file names it, so the console cannot change it. */
  isFixed: z.boolean(),
})
export type SettingField = z.infer<typeof settingField>

const settingProblem = z.object({ path: z.string(), message: z.string() })
export type SettingProblem = z.infer<typeof settingProblem>

export const settingChange = z.object({ path: z.string(), from: settingValue, to: settingValue })
export type SettingChange = z.infer<typeof settingChange>

const revision = z.object({
  id: count,
  at: moment,
  staffName: z.string(),
  reason: z.string(),
  changes: z.array(settingChange),
})

const minutes = z
  .int()
  .min(0)
  .max(24 * 60)

export const settingsApi = {
  read: reading('/settings', 'viewer', 'The settings that the console can change', nothing, z.array(settingField)),
  preview: action(
    '/settings/preview',
    'admin',
    'What is wrong with these changes, or the policy that they would give. It changes nothing',
    z.object({ changes: settingChanges }),
    z.object({ problems: z.array(settingProblem), policy: policy.nullable() }),
  ),
  change: action(
    '/settings/change',
    'admin',
    'Change settings, on every node',
    reasoned.extend({ changes: settingChanges }),
    nothing,
  ),
  history: reading(
    '/settings/history',
    'viewer',
    'Changes of the settings',
    z.object(paging(['id'])),
    pageOf(revision),
  ),
  revert: action(
    '/settings/revert',
    'admin',
    'Undo one change of the settings',
    reasoned.extend({ id: z.int32().min(1) }),
    nothing,
  ),
  planMaintenance: action(
    '/maintenance/plan',
    'admin',
    'Announce maintenance, and stop new matches from so many minutes before it until it ends',
    reasoned.extend({ at: moment, minutes: minutes.min(1), closesMinutesBefore: minutes, message: message.optional() }),
    nothing,
  ),
  endMaintenance: action('/maintenance/end', 'admin', 'Call maintenance off, or end it early', reasoned, nothing),
}
