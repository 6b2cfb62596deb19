import ipaddr from 'ipaddr.js'

/** The part of an address that names a household: all of IPv4, and IPv6's /64, within which a device moves at will. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address
  const bytes = ipaddr.process(address).toByteArray()
  return bytes.slice(0, 8).join('.')
}
