import { SanctionAccount } from './SanctionAccount.tsx'
import { useStanding } from './standing.ts'

/** Why the account is suspended, and until when. It is read over HTTP, which stays open to a suspended player. */
export function Suspension() {
  const sanction = useStanding().data?.sanctions.find(({ kind, inForce }) => inForce && kind === 'suspension')
  return sanction && <SanctionAccount sanction={sanction} />
}
