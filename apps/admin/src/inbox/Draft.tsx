import { NativeSelect, Stack, Textarea } from '@mantine/core'
import { savedRepliesApi } from '@seatkeeper/api/admin'
import { type KeyboardEvent, useRef } from 'react'
import { useRead } from '../api/endpoints.ts'
import { useHotkey } from '../ui/use-hotkey.ts'
import { t } from './text.ts'

interface Props {
  /** Who will read it. */
  description: string
  value: string
  onChange: (text: string) => void
}

function leaveOnEscape({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key === 'Escape') currentTarget.blur()
}

/** The answer that goes with a decision: typed, or one of the club's saved replies. */
export function Draft({ description, value, onChange }: Props) {
  const { data: saved = [] } = useRead(savedRepliesApi.list, {})
  const field = useRef<HTMLTextAreaElement>(null)
  const chosen = saved.findIndex(({ text }) => text === value)
  useHotkey('r', () => field.current?.focus())
  useHotkey(saved.length > 0 ? 'a' : undefined, () => onChange(saved[(chosen + 1) % saved.length]?.text ?? ''))
  return (
    <Stack gap="xs" mt="md">
      <Textarea
        ref={field}
        label={t('draft')}
        description={description}
        value={value}
        aria-keyshortcuts="r"
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={leaveOnEscape}
      />
      {saved.length > 0 && (
        <NativeSelect
          aria-label={t('saved.use')}
          aria-keyshortcuts="a"
          value={saved[chosen]?.id ?? ''}
          data={[{ value: '', label: t('saved.use') }, ...saved.map(({ id, text }) => ({ value: id, label: text }))]}
          onChange={({ target }) => onChange(saved.find(({ id }) => id === target.value)?.text ?? '')}
          onKeyDown={leaveOnEscape}
        />
      )}
    </Stack>
  )
}
