import { type Site, site } from '@seatkeeper/protocol/accounts'
import { useApi } from '../api/use-api.ts'

export function useSite(): Site | undefined {
  return useApi('/api/site', site, { revalidateIfStale: false }).data
}
