// Every heartbeat hashes a view at both ends. Sorting its keys, writing it out and SHA-256 took a tenth of a server's
// time. This walks it once instead. It has to notice accidents, not attacks: a client can only fool itself.

function mix(hash: number, value: number): number {
  const product = Math.imul((Math.imul(hash, 0x9e3779b1) + 0x7f4a7c15) ^ value, 0x85ebca6b)
  return product ^ (product >>> 15)
}

function hashText(seed: number, text: string): number {
  let hash = mix(seed, text.length)
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index))
  return hash
}

function hashValue(value: unknown): number {
  if (typeof value === 'string') return hashText(1, value)
  if (typeof value === 'boolean') return mix(2, Number(value))
  if (typeof value === 'number' && Number.isFinite(value)) {
    return Number.isInteger(value) ? mix(mix(3, value), value / 2 ** 32) : hashText(4, String(value))
  }
  // JSON turns all that is left, but for objects, into null.
  if (typeof value !== 'object' || value === null) return 5
  if (Array.isArray(value)) return value.reduce<number>((hash, item) => mix(hash, hashValue(item)), 6)

  // A sum, because a folded view and a built one need not list their keys in the same order.
  let sum = 0
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key]
    if (member !== undefined) sum = (sum + hashText(hashValue(member), key)) | 0
  }
  return mix(7, sum)
}

/** The same for two values that are equal as JSON. */
export function hashView(view: object): string {
  return (hashValue(view) >>> 0).toString(36)
}
