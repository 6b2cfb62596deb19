import { NativeSelect, SegmentedControl, TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { timeZone } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { useSearch } from './address.ts'
import { choices } from './choices.ts'
import { t } from './text.ts'

export function PlayerFilter() {
  const [{ player = '' }, change] = useSearch()
  // Held here only until the address has caught up with the typing.
  const [typing, setTyping] = useState<string>()
  const search = useDebouncedCallback((typed: string) => change({ player: typed }), 250)
  useEffect(() => {
    if (typing === player) setTyping(undefined)
  }, [typing, player])
  return (
    <TextInput
      type="search"
      w={220}
      label={words('player')}
      placeholder={t('playerHint')}
      leftSection={<IconSearch size={16} aria-hidden />}
      value={typing ?? player}
      onChange={({ target }) => {
        setTyping(target.value)
        search(target.value)
      }}
    />
  )
}

interface ChoiceProps {
  name: string
  label: string
  labels: Record<string, string>
  /** What an address without this filter means. Otherwise it means all. */
  usual?: string
}

export function ChoiceFilter({ name, label, labels, usual }: ChoiceProps) {
  const [search, change] = useSearch()
  return (
    <NativeSelect
      label={label}
      data={choices(usual ? labels : { '': t('any'), ...labels })}
      value={search[name] ?? usual ?? ''}
      onChange={({ target }) => change({ [name]: target.value })}
    />
  )
}

function localTime(iso: string | undefined): string {
  const at = new Date(iso ?? '')
  if (Number.isNaN(at.getTime())) return ''
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

interface TimeProps {
  label: string
  value: string | undefined
  onChange: (iso: string | undefined) => void
}

/** Shows the reader's own time, and gives UTC. */
export function TimeInput({ label, value, onChange }: TimeProps) {
  const [typed, setTyped] = useState({ local: '', over: '' as typeof value })
  return (
    <TextInput
      type="datetime-local"
      label={label}
      description={timeZone}
      max="9999-12-31T23:59"
      value={typed.over === value ? typed.local : localTime(value)}
      onChange={({ target }) => {
        setTyped({ local: target.value, over: value })
        onChange(target.value ? new Date(target.value).toISOString() : undefined)
      }}
      onBlur={() => setTyped({ local: '', over: '' })}
    />
  )
}

export function TimeFilter() {
  const [{ from, to }, change] = useSearch()
  return (
    <>
      <TimeInput label={t('from')} value={from} onChange={(iso) => change({ from: iso })} />
      <TimeInput label={t('to')} value={to} onChange={(iso) => change({ to: iso })} />
    </>
  )
}

/** Which span of time a page of statistics covers. */
export function RangeChoice({
  label,
  labels,
  value,
}: {
  label: string
  labels: Record<string, string>
  value: string
}) {
  const [, change] = useSearch()
  return (
    <SegmentedControl aria-label={label} data={choices(labels)} value={value} onChange={(range) => change({ range })} />
  )
}
