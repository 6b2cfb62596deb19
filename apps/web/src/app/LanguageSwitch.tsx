import { chooseLanguage, languages, useLanguage } from '../i18n/language.ts'
import { Button } from '../ui/Button.tsx'
import { Icon } from '../ui/Icon.tsx'

export function LanguageSwitch({ tone = 'quiet' }: { tone?: 'quiet' | 'plain' }) {
  const other = useLanguage() === 'en' ? 'zh-Hans' : 'en'
  return (
    <Button tone={tone} small={tone === 'quiet'} lang={other} onClick={() => chooseLanguage(other)}>
      <Icon name="globe" />
      {languages[other]}
    </Button>
  )
}
