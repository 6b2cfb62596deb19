import type { QueueMode } from '@seatkeeper/protocol'
import { Message } from '../app/Message.tsx'
import { useRequest } from '../connection/use-request.ts'
import { useSharedText } from '../i18n/shared-text.ts'
import { Button } from '../ui/Button.tsx'
import { Shuffling } from './Shuffling.tsx'
import { useLobbyText } from './text.ts'

export function Queue({ mode, waiting }: { mode: QueueMode; waiting: number | undefined }) {
  const t = useLobbyText()
  const shared = useSharedText()
  const { send } = useRequest()
  return (
    <Message icon="people" title={t(`finding.${mode}`)}>
      <Shuffling />
      <p role="status">{waiting !== undefined && t('waiting', { count: waiting })}</p>
      <p className="soft">{t(`findingHint.${mode}`)}</p>
      <Button onClick={() => send({ type: 'leave_queue' })}>{shared('cancel')}</Button>
    </Message>
  )
}
