import type { QueueMode } from '@seatkeeper/api'
import { Button } from '@seatkeeper/react/ui'
import { t as shared } from '../i18n/shared-text.ts'
import { Message } from '../page/Message.tsx'
import { useRequest } from '../session/use-request.ts'
import { Shuffling } from './Shuffling.tsx'
import { t } from './text.ts'

export function Queue({ mode, waiting }: { mode: QueueMode; waiting: number | undefined }) {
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
