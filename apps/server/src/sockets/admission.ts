import type { Identity } from '@seatkeeper/host'
import { type CloseCode, handshake, protocolVersion } from '@seatkeeper/protocol'
import DataLoader from 'dataloader'
import type { Socket } from 'socket.io'
import { hashOf } from '../accounts/tokens.ts'
import { sanctionInForce } from '../discipline/restrictions.ts'
import type { DoorSettings } from '../door/settings.ts'
import type { LoginCookie } from '../http/login-cookie.ts'
import type { Database, Storage } from '../storage/storage.ts'

/** After an outage everyone knocks at once, so those who knock together share one look at the database. */
const gatherFor = 5

async function findLogins(db: Database, tokenHashes: readonly string[]) {
  const suspensions = { where: { ...sanctionInForce(new Date()), kind: 'suspension' }, select: { id: true } } as const
  const found = await db.login.findMany({
    where: { tokenHash: { in: [...tokenHashes] }, account: { deletedAt: null } },
    select: {
      id: true,
      tokenHash: true,
      createdAt: true,
      account: { select: { id: true, nameKey: true, sanctions: suspensions } },
    },
  })
  const byHash = new Map(found.map((login) => [login.tokenHash, login]))
  return tokenHashes.map((hash) => byHash.get(hash))
}

/** Says who is on a new socket, or why it is turned away. */
export function admission({ db, disk }: Storage, door: DoorSettings, cookie: LoginCookie) {
  let lastLookup: Promise<unknown> = Promise.resolve()
  const logins = new DataLoader(
    (tokenHashes: readonly string[]) => {
      const lookup = findLogins(db, tokenHashes)
      lastLookup = lookup.catch(() => {})
      return lookup
    },
    {
      cache: false,
      maxBatchSize: 500,
      batchScheduleFn: (dispatch) => void lastLookup.then(() => setTimeout(dispatch, gatherFor)),
    },
  )

  return async ({ auth, headers }: Socket['handshake']): Promise<Identity | CloseCode> => {
    // The version is judged first, since another version's handshake may have another shape.
    if (auth.protocol !== protocolVersion) return 'outdated_client'
    const greeting = handshake.safeParse(auth)
    if (!greeting.success) return 'malformed'

    if (disk.isFull) return 'unavailable'
    const found = await Promise.all(cookie.tokensIn(headers.cookie).map((token) => logins.load(hashOf(token))))
    const [login] = found.filter((known) => known !== undefined).sort((a, b) => +b.createdAt - +a.createdAt)
    if (!login || (login.account.nameKey === null && !door.guests)) return 'unauthenticated'
    if (login.account.sanctions.length > 0) return 'suspended'
    const { page, connection } = greeting.data
    return { account: login.account.id, login: login.id, page, connection }
  }
}
