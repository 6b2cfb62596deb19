import type { SettingChanges, SettingValue, StaffMember } from '@seatkeeper/api/admin'
import { isRefusal } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import type { LiveSettings } from '../../platform/database/live-settings.ts'
import { audited, type StaffAction } from './audit.ts'

const asText = (value: SettingValue) => (typeof value === 'string' ? value : JSON.stringify(value))

/** The one way in which staff change a setting: it is in the audit log, and in the history from which it can be reverted. */
export function changeSettings(
  { db, live }: { db: Database; live: LiveSettings },
  staff: StaffMember,
  action: StaffAction,
  changes: SettingChanges,
) {
  return audited(db, staff, async (work) => {
    const made = await live.change(work, { staffName: staff.name, reason: action.reason }, changes)
    if (isRefusal(made)) return made
    const detail = Object.fromEntries(made.map(({ path, from, to }) => [path, `${asText(from)} → ${asText(to)}`]))
    return { ...action, detail, answer: {} }
  })
}
