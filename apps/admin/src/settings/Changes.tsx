import { List } from '@mantine/core'
import type { SettingChange, SettingValue } from '@seatkeeper/api/admin'
import { dateTime } from '../i18n/format.ts'
import { labelOf, labelOfChoice, sectionOf, titleOfSection } from './labels.ts'
import { t } from './text.ts'

const longestShown = 80
const units: Record<string, string> = t.all('units')

export function describeValue(value: SettingValue): string {
  if (value === null || value === '') return '—'
  if (typeof value === 'boolean') return t(value ? 'on' : 'off')
  if (typeof value === 'number') return String(value)
  if (Array.isArray(value)) return value.map(describeValue).join(', ')
  if (typeof value === 'object') return Object.values(value).map(describeValue).join(' ×')
  const [, amount, unit = ''] = /^(\d+)([a-z]+)$/.exec(value) ?? []
  if (units[unit]) return `${amount} ${units[unit]}`
  if (/^[\d-]{10}T[\d:.]+Z$/.test(value)) return dateTime(new Date(value))
  return value.length > longestShown ? `${value.slice(0, longestShown)}…` : labelOfChoice(value)
}

export const Changes = ({ changes }: { changes: SettingChange[] }) => (
  <List style={{ overflowWrap: 'anywhere' }} size="sm" listStyleType="none" p={0}>
    {changes.map(({ path, from, to }) => (
      <List.Item key={path}>
        {titleOfSection(sectionOf(path))} · {labelOf(path)}: <bdi>{describeValue(from)}</bdi> →{' '}
        <b>
          <bdi>{describeValue(to)}</bdi>
        </b>
      </List.Item>
    ))}
  </List>
)
