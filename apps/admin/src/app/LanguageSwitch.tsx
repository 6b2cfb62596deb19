import { NativeSelect } from '@mantine/core'
import { chooseLanguage, type Language, language, languages } from '../i18n/language.ts'
import { choices } from '../ui/choices.ts'
import { text } from './text.ts'

export function LanguageSwitch() {
  return (
    <NativeSelect
      size="xs"
      aria-label={text.language}
      data={choices(languages)}
      value={language}
      onChange={({ target }) => chooseLanguage(target.value as Language)}
    />
  )
}
