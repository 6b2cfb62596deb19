import { NativeSelect } from '@mantine/core'
import { chooseLanguage, type Language, language, languages } from '@seatkeeper/react/text'
import { choices } from './choices.ts'
import { t } from './text.ts'

export function LanguageSwitch() {
  return (
    <NativeSelect
      size="xs"
      aria-label={t('language')}
      data={choices(languages)}
      value={language()}
      onChange={({ target }) => {
        chooseLanguage(target.value as Language)
        // A page's state is all in its address, and its columns are named once.
        location.reload()
      }}
    />
  )
}
