import type { HeldBy } from '@seatkeeper/protocol'
import { useClient } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { Message } from '../page/Message.tsx'
import { t } from './text.ts'

export function Elsewhere({ heldBy }: { heldBy: HeldBy }) {
  const { playHere } = useClient()
  return (
    <Message icon="cards" title={t(`elsewhere.${heldBy}`)}>
      <p>{t(`elsewhereHint.${heldBy}`)}</p>
      {heldBy !== 'other_login_in_tournament' && (
        <Button tone="primary" onClick={playHere}>
          {t('playHere')}
        </Button>
      )}
    </Message>
  )
}
