import type { HeldBy } from '@seatkeeper/protocol'
import { Message } from '../app/Message.tsx'
import { Button } from '../ui/Button.tsx'
import { useClient } from './client.ts'
import { useConnectionText } from './text.ts'

export function Elsewhere({ heldBy }: { heldBy: HeldBy }) {
  const t = useConnectionText()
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
