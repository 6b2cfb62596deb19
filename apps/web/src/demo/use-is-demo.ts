import { demoState } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'

export function useIsDemo(): boolean {
  return useApi('/api/demo', demoState, { revalidateIfStale: false, revalidateOnFocus: false }).data?.demo ?? false
}
