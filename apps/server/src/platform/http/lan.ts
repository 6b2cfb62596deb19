import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'

// A home or office network is likelier to be what a phone is on than a container's bridge or a VPN.
const rank = (address: string) => (address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2)

/** What other devices can open, when the server listens on every interface. The likeliest is first. */
export function lanAddresses(listening: AddressInfo | string | null, interfaces = networkInterfaces()): string[] {
  if (typeof listening !== 'object' || !listening || !['0.0.0.0', '::'].includes(listening.address)) return []
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => rank(a.address) - rank(b.address))
    .map(({ address }) => `http://${address}:${listening.port}`)
}
