import { demoState } from '@seatkeeper/protocol/accounts'
import { useApi } from '../api/use-api.ts'

export function useIsDemo(): boolean {
  return useApi('/api/demo', demoState, { revalidateIfStale: false, revalidateOnFocus: false }).data?.demo ?? false
}
