import { nameKey } from '@seatkeeper/api/accounts'
import unhomoglyph from 'unhomoglyph'

const spacing = /[\p{DI}\s._\-‐·'’]/gu

/** Each character as its prototype in Unicode's confusables (UTS 39), in its own case. An upright stroke is `I`. */
function shapeOf(name: string): string {
  const characters = Array.from(name.normalize('NFKD').replace(spacing, ''))
  return characters.map((typed) => (typed === 'l' ? typed : unhomoglyph(typed).replaceAll('l', 'I'))).join('')
}

/** The same for all names that look alike, and for a few that `looksLike` tells apart. It is stored, so keep it as it is. */
export function skeletonOf(name: string): string {
  return unhomoglyph(shapeOf(name).toLowerCase()).toLowerCase().replaceAll('i', 'l') || nameKey(name)
}

/** `I` passes for both `i` and `l`, so all of them share a skeleton. Yet Ali is not All, and Ian is not Lan. */
const distinctStrokes = new Set(['il', 'li', 'iL', 'Li', 'IL', 'LI'])

export function looksLike(one: string, other: string): boolean {
  if (skeletonOf(one) !== skeletonOf(other)) return false
  const [ours = [], theirs = []] = [one, other].map((name) => shapeOf(name).match(/[il]/gi) ?? [])
  return !ours.some((stroke, index) => distinctStrokes.has(`${stroke}${theirs[index]}`))
}
