import type { View } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { isPracticeTable } from '@seatkeeper/table'
import { useRequest } from '../session/use-request.ts'
import { t } from './text.ts'

/** At the result. It opens another match, so this one still counts. */
export function SameDeal({ view: { board } }: { view: View }) {
  const { send, pending } = useRequest()
  if (!isPracticeTable(board)) return null
  return (
    <Button aria-disabled={pending} onClick={() => send({ type: 'same_deal', table: board.id })}>
      {t('hand')}
    </Button>
  )
}
