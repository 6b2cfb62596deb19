export type Path = string[]
export type Leaf = string | number | boolean

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

export const pathText = (path: Path) => path.join('.') || 'the value'

export const valueAt = (root: unknown, path: Path) =>
  path.reduce((value, key) => (isContainer(value) ? value[key] : undefined), root)

/** A copy that shares all but the way to the leaf. */
export function withValueAt(root: unknown, [key, ...rest]: Path, leaf: unknown): unknown {
  if (key === undefined || !isContainer(root)) return leaf
  return Object.assign(Array.isArray(root) ? [...root] : { ...root }, { [key]: withValueAt(root[key], rest, leaf) })
}

/** Every string, number and boolean. A null is left out, since it mostly says that nothing is there yet. */
export function leavesOf(value: unknown, path: Path = []): { path: Path; leaf: Leaf }[] {
  if (isContainer(value)) return Object.entries(value).flatMap(([key, member]) => leavesOf(member, [...path, key]))
  return value === null || value === undefined ? [] : [{ path, leaf: value as Leaf }]
}

/** Every key of every object, with the path of that object. An array's indexes are no keys. */
export function keysOf(value: unknown, path: Path = []): { path: Path; key: string }[] {
  if (!isContainer(value)) return []
  return Object.entries(value).flatMap(([key, member]) => [
    ...(Array.isArray(value) ? [] : [{ path, key }]),
    ...keysOf(member, [...path, key]),
  ])
}

/** Where two values differ. */
export function differences(a: unknown, b: unknown, path: Path = []): Path[] {
  if (Object.is(a, b)) return []
  if (!isContainer(a) || !isContainer(b)) return [path]
  const keys = new Set([...Object.keys(a), ...Object.keys(b)])
  return [...keys].flatMap((key) => differences(a[key], b[key], [...path, key]))
}

function strangeKind(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value)
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return `a ${typeof value}`
  const isPlain =
    !isContainer(value) || Array.isArray(value) || Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null
  return isPlain || Object.getPrototypeOf(value) === null ? undefined : `a ${value.constructor.name}`
}

/** The first part of a value that JSON would change, in words. */
export function lostInJson(value: unknown, path: Path = []): string | undefined {
  const kind = strangeKind(value)
  if (kind) return `${kind} at ${pathText(path)}`
  if (!isContainer(value)) return undefined
  const hole = Array.isArray(value) ? value.findIndex((item) => item === undefined) : -1
  if (hole >= 0) return `undefined at ${pathText([...path, String(hole)])}`
  for (const [key, member] of Object.entries(value)) {
    const lost = lostInJson(member, [...path, key])
    if (lost) return lost
  }
  return undefined
}
