import {
  type AuditAction,
  type SettingChanges,
  type StaffMember,
  settingChange,
  settingChanges,
  settingsApi,
} from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { changeSettings } from '../../club/staff/change-settings.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import { editableFields } from '../../platform/settings/editable.ts'
import type { LiveSettings } from '../../platform/database/live-settings.ts'
import { settingsSchema } from '../../platform/settings/schema.ts'

const minute = 60_000

export function settingsRoutes(admin: AdminApi, db: Database, live: LiveSettings): void {
  const fields = editableFields(live.games)
  const standardOf = live.valuesOf(settingsSchema.parse({}))
  const change = (staff: StaffMember, action: AuditAction, reason: string, changes: SettingChanges) =>
    changeSettings({ db, live }, staff, { action, reason }, changes)

  function refusalOfUnknown(changes: SettingChanges) {
    const unknown = Object.keys(changes).find((asked) => !fields.some(({ path }) => path === asked))
    return unknown === undefined
      ? undefined
      : refuse('malformed', `${unknown}: is no setting that the console can change`)
  }

  admin.serve(settingsApi.read, async () => {
    await live.refresh(db)
    const valueOf = live.valuesOf(live.settings)
    return fields.map(({ path, schema }) => ({
      path,
      schema,
      value: valueOf(path),
      standard: standardOf(path),
      isFixed: live.isFixed(path),
    }))
  })

  admin.serve(settingsApi.preview, async ({ changes }) => refusalOfUnknown(changes) ?? preview(changes))

  function preview(changes: SettingChanges) {
    const next = live.preview(changes)
    return 'problems' in next ? { ...next, policy: null } : { problems: [], policy: next.settings }
  }

  admin.serve(
    settingsApi.change,
    async ({ changes, reason }, staff) =>
      refusalOfUnknown(changes) ?? change(staff, 'settings_change', reason, changes),
  )

  admin.serve(settingsApi.history, (query) =>
    pageFrom(query, db.settingsRevision.count(), async (page) => {
      const rows = await db.settingsRevision.findMany({ ...page, omit: { values: true } })
      return rows.map((row) => ({ ...row, changes: settingChange.array().parse(row.changes) }))
    }),
  )

  // What has been changed since, but was not in this change, stays.
  admin.serve(settingsApi.revert, async ({ id, reason }, staff) => {
    const undone = await db.settingsRevision.findUnique({ where: { id } })
    if (!undone) return refuse('not_found')
    const earlier = settingChanges.parse(
      (await db.settingsRevision.findUnique({ where: { id: id - 1 } }))?.values ?? {},
    )
    const paths = settingChange
      .array()
      .parse(undone.changes)
      .map(({ path }) => path)
    return change(
      staff,
      'settings_revert',
      reason,
      Object.fromEntries(paths.map((path) => [path, earlier[path] ?? null])),
    )
  })

  admin.serve(
    settingsApi.planMaintenance,
    async ({ at, minutes, closesMinutesBefore, message = '', reason }, staff) => {
      if (+at + minutes * minute <= Date.now()) return refuse('malformed', 'in_the_past')
      return change(staff, 'maintenance_plan', reason, {
        'maintenance.at': at.toISOString(),
        'maintenance.lasts': `${minutes}m`,
        'maintenance.closesBefore': `${closesMinutesBefore}m`,
        'maintenance.message': message,
      })
    },
  )

  admin.serve(settingsApi.endMaintenance, ({ reason }, staff) =>
    change(staff, 'maintenance_end', reason, { 'maintenance.at': null }),
  )
}
