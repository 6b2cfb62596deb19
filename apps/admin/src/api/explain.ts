import type { Refusal } from '@seatkeeper/protocol'
import { nameLength, passwordLength } from '@seatkeeper/protocol/accounts'
import { rangeLimit, textLength } from '@seatkeeper/protocol/admin'
import { translated } from '../i18n/language.ts'

const known: Record<string, string | undefined> = translated(
  {
    unavailable: 'The server cannot be reached.',
    unauthenticated: 'Your login has ended. Log in again.',
    forbidden: 'Your role does not allow this.',
    not_found: 'That does not exist, or no longer does.',
    rate_limited: 'Too many attempts. Wait some minutes, then try again.',
    server_error: 'The server failed. Its log says why.',
    wrong_password: 'The name or the password is wrong.',
    name_taken: 'That name is taken.',
    name_empty: 'Enter a name.',
    name_too_long: `A name has at most ${nameLength} characters.`,
    password_too_short: `A password has at least ${passwordLength.min} characters.`,
    password_too_long: `A password has at most ${passwordLength.max} characters.`,
    reason_required: 'Give a reason.',
    text_empty: 'Write a message.',
    text_too_long: `A text has at most ${textLength} characters.`,
    link_spent: 'This link has been used, withdrawn or has expired. Ask an admin for another.',
    last_node: 'No other node could take its tables.',
    last_admin: 'That would leave no admin.',
    already_pardoned: 'Someone has already pardoned this.',
    already_lifted: 'Someone has already lifted this.',
    already_decided: 'Someone has already decided this appeal.',
    range_backwards: 'The range must end after it starts.',
    range_too_large: `The range holds more than ${rangeLimit} penalties. Choose a shorter one.`,
    search_too_wide: 'Too many players match. Type more of the name.',
    range_changed: 'The penalties in the range have changed. Check the preview again.',
    guest_has_no_password: 'A guest has no password.',
    no_such_table: 'This table has ended.',
    not_seated: 'That player no longer has the seat.',
    wrong_phase: 'The table is not in a state for that.',
    paused: 'The table is already paused.',
  },
  {
    unavailable: '连不上服务器。',
    unauthenticated: '登录已失效，请重新登录。',
    forbidden: '你的角色无权这样做。',
    not_found: '该内容不存在或已被移除。',
    rate_limited: '尝试次数过多，请过几分钟再试。',
    server_error: '服务器出错，详情见服务器日志。',
    wrong_password: '名字或密码不正确。',
    name_taken: '这个名字已被使用。',
    name_empty: '请输入名字。',
    name_too_long: `名字最多 ${nameLength} 个字符。`,
    password_too_short: `密码至少 ${passwordLength.min} 个字符。`,
    password_too_long: `密码最多 ${passwordLength.max} 个字符。`,
    reason_required: '请填写原因。',
    text_empty: '请填写内容。',
    text_too_long: `内容最多 ${textLength} 个字符。`,
    link_spent: '这个链接已被使用、撤回或已过期，请向超级管理员再要一个。',
    last_node: '没有其他节点可以接手它的牌桌。',
    last_admin: '至少要保留一名超级管理员。',
    already_pardoned: '这项处罚已被撤销。',
    already_lifted: '这项处分已被解除。',
    already_decided: '这条申诉已被处理。',
    range_backwards: '结束时间必须晚于开始时间。',
    range_too_large: `该时段内的处罚超过 ${rangeLimit} 项，请缩短时段。`,
    search_too_wide: '匹配的玩家太多，请输入更完整的名字。',
    range_changed: '该时段内的处罚已有变化，请重新查看预览。',
    guest_has_no_password: '游客没有密码。',
    no_such_table: '这张牌桌已经结束。',
    not_seated: '该玩家已不在座位上。',
    wrong_phase: '牌桌当前的状态不允许这样做。',
    paused: '牌桌已经暂停。',
  },
)

const refusedBecause = translated<string>('The server refused this: ', '服务器拒绝了请求：')

export function explain({ refused, detail }: Refusal): string {
  return known[detail ?? ''] ?? known[refused] ?? refusedBecause + (detail ?? refused)
}
