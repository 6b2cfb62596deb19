import { BackToLobby } from '../page/BackToLobby.tsx'
import { Message } from '../page/Message.tsx'
import { t } from './text.ts'

export function NotFound() {
  return (
    <Message icon="help" title={t('notFound')}>
      <BackToLobby primary />
    </Message>
  )
}
