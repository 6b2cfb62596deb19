import { grants, type SettingChanges, type SettingValue, secondFactorSetting } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import type { LiveSettings } from '../../platform/database/live-settings.ts'
import { type Actor, audited, type StaffAction } from './audit.ts'

const asText = (value: SettingValue) => (typeof value === 'string' ? value : JSON.stringify(value))

/** The one way in which staff change a setting: it is in the audit log, and in the history from which it can be reverted. */
export function changeSettings(
  { db, live }: { db: Database; live: LiveSettings },
  staff: Actor,
  action: StaffAction,
  changes: SettingChanges,
) {
  return audited(db, staff, async (work) => {
    const made = await live.change(work, { staffName: staff.name, reason: action.reason }, changes)
    if (isRefusal(made)) return made
    const requirement = made.find(({ path }) => path === secondFactorSetting)
    if (requirement && staff.token) return refuse('forbidden', 'closed_to_tokens')
    if (requirement?.to === true && !staff.hasSecondFactor) return refuse('conflict', 'enrol_first')
    const moderates = made.some(({ path }) => /^(raid|words)\./.test(path))
    if (moderates && staff.token && !grants(staff.token.scopes, 'moderation:write'))
      return refuse('forbidden', 'needs the scope moderation:write')
    const detail = Object.fromEntries(made.map(({ path, from, to }) => [path, `${asText(from)} → ${asText(to)}`]))
    return { ...action, detail, answer: {} }
  })
}
