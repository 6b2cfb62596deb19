import { Button } from '@mantine/core'
import type { appealsApi } from '@seatkeeper/api/admin'
import { useAction } from '../api/endpoints.ts'
import { explain } from '../api/explain.ts'
import { useMay, useSession } from '../api/session.ts'
import { Failure } from '../ui/Loaded.tsx'
import { useHotkey } from '../ui/use-hotkey.ts'
import { t } from './text.ts'

interface Props {
  endpoint: typeof appealsApi.claim
  item: { id: string; handlerId: string | null }
  /** For the audit log. */
  reason: string
}

/** Says who is handling an appeal or a report. */
export function Take({ endpoint, item: { id, handlerId }, reason }: Props) {
  const held = useSession().data?.staff?.id === handlerId
  const claim = useAction(endpoint)
  const isAllowed = useMay()(endpoint)
  const toggle = () => claim.send({ id, mine: !held, reason: held ? t('puttingBack') : reason })
  useHotkey(isAllowed ? 't' : undefined, toggle)
  if (!isAllowed) return null
  return (
    <>
      {claim.refusal && <Failure message={explain(claim.refusal)} />}
      <Button variant="subtle" aria-keyshortcuts="t" onClick={toggle}>
        {held ? t('putBack') : handlerId ? t('takeOver') : t('take')}
      </Button>
    </>
  )
}
