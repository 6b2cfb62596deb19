import { atLeast, type Endpoint, sessionApi } from '@seatkeeper/protocol/admin'
import { pace, useRead } from '../api/queries.ts'

/** Its polling is also the console's heartbeat. */
export const useSession = () => useRead(sessionApi.read, {}, { every: pace.brisk })

/** Only hides what the server would refuse. */
export function useMay(): (endpoint: Pick<Endpoint, 'access'>) => boolean {
  const role = useSession().data?.staff?.role
  return ({ access }) => access === 'anyone' || (role !== undefined && atLeast(role, access))
}
