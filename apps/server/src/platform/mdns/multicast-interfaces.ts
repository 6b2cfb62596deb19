import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { networkInterfaces } from 'node:os'

const group = '224.0.0.251'
const port = 5353

export interface MulticastInterface {
  name: string
  address: string
}

async function join(address: string): Promise<void> {
  const socket = createSocket({ type: 'udp4', reuseAddr: true })
  try {
    await once(socket.bind(port), 'listening')
    socket.addMembership(group, address)
  } finally {
    socket.close()
  }
}

/**
 * The interfaces on which mDNS can be heard. Throws the cause if there is none.
 * Neither library tells: one reports success without a socket, and the other crashes.
 */
export async function multicastInterfaces(): Promise<MulticastInterface[]> {
  const usable: MulticastInterface[] = []
  let cause: unknown = new Error('this machine is on no network')
  for (const [name, addresses] of Object.entries(networkInterfaces())) {
    const address = addresses?.find(({ family, internal }) => family === 'IPv4' && !internal)?.address
    if (!address) continue
    try {
      await join(address)
      usable.push({ name, address })
    } catch (error) {
      cause = error
    }
  }
  if (usable.length === 0) throw cause
  return usable
}
