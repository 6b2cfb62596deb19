import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { reading } from './endpoint.ts'
import { byPlayer, byTime, csvFile, exporting, moment, pageOf, paging, player } from './fields.ts'

const auditAction = z.enum([
  'pardon',
  'pardon_range',
  'warn',
  'ban',
  'mute',
  'suspend',
  'lift',
  'appeal_claim',
  'appeal_release',
  'appeal_uphold',
  'appeal_pardon',
  'report_claim',
  'report_release',
  'report_dismiss',
  'reply_save',
  'reply_delete',
  'browsers_free',
  'words_change',
  'raid_start',
  'raid_end',
  'invite',
  'invite_revoke',
  'rename',
  'reset_password',
  'note',
  'announce',
  'room_pause',
  'room_resume',
  'room_message',
  'room_kick',
  'room_void',
  'room_refused',
  'tournament_create',
  'tournament_start',
  'tournament_cancel',
  'series_create',
  'series_change',
  'series_pause',
  'series_resume',
  'series_end',
  'series_skip',
  'season_create',
  'season_change',
  'season_remove',
  'settings_change',
  'settings_revert',
  'maintenance_plan',
  'maintenance_end',
  'backup_start',
  'webhook_create',
  'webhook_remove',
  'webhook_test',
  'node_drain',
  'node_serve',
  'staff_invite',
  'staff_revoke',
  'staff_join',
  'staff_recover',
  'staff_reset',
  'staff_role',
  'staff_disable',
  'staff_enable',
  'second_factor_on',
  'second_factor_off',
  'second_factor_codes',
  'second_factor_recover',
  'token_create',
  'token_revoke',
])
export type AuditAction = z.infer<typeof auditAction>

const auditDetail = z.record(z.string(), z.union([z.string(), z.number()]))
export type AuditDetail = z.infer<typeof auditDetail>

export const auditEntry = z.object({
  id: z.int(),
  at: moment,
  staffName: z.string(),
  action: auditAction,
  player: player.nullable(),
  tableId: id.nullable(),
  reason: z.string(),
  detail: auditDetail,
})
export type AuditEntry = z.infer<typeof auditEntry>

const auditSorts = ['at', 'staffName', 'action'] as const
const auditFilter = z.object({ ...byPlayer, ...byTime, staff: id.optional(), action: auditAction.optional() })
export type AuditFilter = z.infer<typeof auditFilter>

export const auditApi = {
  list: reading('/audit', 'viewer', 'What staff have done', auditFilter.extend(paging(auditSorts)), pageOf(auditEntry)),
  export: reading('/audit.csv', 'viewer', 'The audit log as CSV', auditFilter.extend(exporting(auditSorts)), csvFile),
}
