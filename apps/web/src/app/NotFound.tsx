import { Link } from 'wouter'
import { useSharedText } from '../i18n/shared-text.ts'
import { Message } from './Message.tsx'
import { useAppText } from './text.ts'

export function NotFound() {
  const t = useAppText()
  const shared = useSharedText()
  return (
    <Message icon="help" title={t('notFound')}>
      <Link href="/" className="button primary">
        {shared('backToLobby')}
      </Link>
    </Message>
  )
}
