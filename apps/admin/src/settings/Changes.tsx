import { List } from '@mantine/core'
import type { SettingChange, SettingValue } from '@seatkeeper/api/admin'
import { language } from '@seatkeeper/react/text'
import { dateTime } from '../i18n/format.ts'
import { fullLabelOf, labelOfChoice } from './labels.ts'
import { t } from './text.ts'

const longestShown = 80
const units: Record<string, string> = { ms: 'millisecond', s: 'second', m: 'minute', h: 'hour', d: 'day' }

export function describeValue(value: SettingValue): string {
  if (value === null || value === '') return '—'
  if (typeof value === 'boolean') return t(value ? 'on' : 'off')
  if (typeof value === 'number') return String(value)
  if (Array.isArray(value)) return value.map(describeValue).join(', ')
  if (typeof value === 'object') return Object.values(value).map(describeValue).join(' ×')
  const [, amount, unit = ''] = /^([\d.]+)([a-z]+)$/.exec(value) ?? []
  if (units[unit])
    return Number(amount).toLocaleString(language(), { style: 'unit', unit: units[unit], unitDisplay: 'long' })
  if (/^[\d-]{10}T[\d:.]+Z$/.test(value)) return dateTime(new Date(value))
  return value.length > longestShown ? `${value.slice(0, longestShown)}…` : labelOfChoice(value)
}

/** A change as the audit log has it, such as "null → 90s". Long texts stay whole there. */
export const describeLoggedChange = (logged: string) =>
  logged
    .split(' → ')
    .map((side) =>
      side.length > longestShown ? side : describeValue(/^(null|true|false)$/.test(side) ? JSON.parse(side) : side),
    )
    .join(' → ')

export const Changes = ({ changes }: { changes: SettingChange[] }) => (
  <List style={{ overflowWrap: 'anywhere' }} size="sm" listStyleType="none" p={0}>
    {changes.map(({ path, from, to }) => (
      <List.Item key={path}>
        {fullLabelOf(path)}: <bdi>{describeValue(from)}</bdi> →{' '}
        <b>
          <bdi>{describeValue(to)}</bdi>
        </b>
      </List.Item>
    ))}
  </List>
)
