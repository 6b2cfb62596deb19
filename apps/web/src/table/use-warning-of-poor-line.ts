import { useSnapshot } from '@seatkeeper/react'
import { useEffect, useRef } from 'react'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'

/** Once a match. A player who has seen the overlay knows already. */
export function useWarningOfPoorLine(): void {
  const { line, outage } = useSnapshot()
  const knows = useRef(false)
  useEffect(() => {
    if (knows.current || line.quality !== 'poor') return
    knows.current = true
    if (!outage?.shown) toast(t('poorLine'))
  }, [line.quality, outage?.shown])
}
