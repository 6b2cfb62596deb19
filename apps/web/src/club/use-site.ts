import { type Site, site } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import { clubName } from '../ui/use-title.ts'

export function useSite(): Site | undefined {
  return useApi('/api/site', site, { revalidateIfStale: false, onSuccess: ({ club }) => clubName.set(club.name) }).data
}
