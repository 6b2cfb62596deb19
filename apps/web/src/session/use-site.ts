import { type Site, site } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'

export function useSite(): Site | undefined {
  return useApi('/api/site', site, { revalidateIfStale: false }).data
}
