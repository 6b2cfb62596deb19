import { Button } from '@seatkeeper/react/ui'
import { t as shared } from '../i18n/shared-text.ts'
import { Message } from '../page/Message.tsx'
import { t } from './text.ts'

/** In place of a page that threw, or whose code could not be fetched. */
export function Broken() {
  return (
    <Message icon="offline" title={t('broken')}>
      <p>{shared('brokenHint')}</p>
      <Button tone="primary" onClick={() => location.reload()}>
        {shared('reload')}
      </Button>
    </Message>
  )
}
