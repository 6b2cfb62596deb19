import { useConnectionText } from '../connection/text.ts'
import { Button } from '../ui/Button.tsx'
import { Message } from './Message.tsx'
import { useAppText } from './text.ts'

/** In place of a page that threw, or whose code could not be fetched. */
export function Broken() {
  const t = useAppText()
  const connection = useConnectionText()
  return (
    <Message icon="offline" title={t('broken')}>
      <p>{t('brokenHint')}</p>
      <Button tone="primary" onClick={() => location.reload()}>
        {connection('reload')}
      </Button>
    </Message>
  )
}
