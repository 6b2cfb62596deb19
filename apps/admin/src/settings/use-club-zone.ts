import { settingsApi } from '@seatkeeper/api/admin'
import { useRead } from '../api/endpoints.ts'

export function useClubZone(): string {
  const zone = useRead(settingsApi.read, {}).data?.find(({ path }) => path === 'club.timeZone')?.value
  return typeof zone === 'string' ? zone : '…'
}
