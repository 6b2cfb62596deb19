import { Link } from 'wouter'
import { t as shared } from '../i18n/shared-text.ts'
import { Message } from '../page/Message.tsx'
import { t } from './text.ts'

export function NotFound() {
  return (
    <Message icon="help" title={t('notFound')}>
      <Link href="/" className="button primary">
        {shared('backToLobby')}
      </Link>
    </Message>
  )
}
