import { useLocation } from 'wouter'
import { useClientEvent } from '../connection/client.ts'
import { createStore } from '../ui/store.ts'
import { toast } from '../ui/toast.ts'
import { useTableText } from './text.ts'

/** Kept outside the result, which the player may have left to watch the replay. */
export const rematchOffer = createStore<{ table: string; by: string } | null>(null)

export function useRematchOffers(): void {
  const t = useTableText()
  const [path] = useLocation()
  useClientEvent((event) => {
    if (event.type !== 'notice' || event.notice.type !== 'rematch') return
    rematchOffer.set(event.notice)
    if (path !== '/') toast(t('result.rematchOffered', { name: event.notice.by }))
  })
}
