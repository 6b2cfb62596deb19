import { atLeast, type Endpoint, sessionApi } from '@seatkeeper/api/admin'
import { useRead } from './endpoints.ts'

/** As the shell last read it. */
export const useSession = () => useRead(sessionApi.read, {}, { every: 0, revalidateIfStale: false })

/** Only hides what the server would refuse. */
export function useMay(): (endpoint: Pick<Endpoint, 'access'>) => boolean {
  const role = useSession().data?.staff?.role
  return ({ access }) => access === 'anyone' || (role !== undefined && atLeast(role, access))
}
