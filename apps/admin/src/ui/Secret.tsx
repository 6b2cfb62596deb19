import { TextInput } from '@mantine/core'

/** Selected for copying, since a page on plain HTTP has no clipboard to write to. */
export function Secret({ label, note, value }: { label: string; note: string; value: string }) {
  return (
    <TextInput
      label={label}
      description={note}
      value={value}
      readOnly
      autoFocus
      onFocus={({ target }) => target.select()}
    />
  )
}
