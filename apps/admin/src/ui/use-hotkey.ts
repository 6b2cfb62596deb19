import { useHotkeys } from '@mantine/hooks'

/** A single key. It does nothing in a field, behind a dialog, or by being held down. */
export function useHotkey(key: string | undefined, act: () => void): void {
  const onPress = ({ repeat }: KeyboardEvent) => !repeat && !document.querySelector('dialog[open]') && act()
  useHotkeys(key ? [[key, onPress]] : [])
}
