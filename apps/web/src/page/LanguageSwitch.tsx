import { chooseLanguage, language, languages } from '@seatkeeper/react/text'
import { Button, Icon } from '@seatkeeper/react/ui'

export function LanguageSwitch({ tone = 'quiet' }: { tone?: 'quiet' | 'plain' }) {
  const other = language() === 'en' ? 'zh-Hans' : 'en'
  return (
    <Button tone={tone} small={tone === 'quiet'} lang={other} onClick={() => chooseLanguage(other)}>
      <Icon name="globe" />
      {languages[other]}
    </Button>
  )
}
