/** The value as it will be once it has been stored or sent. */
export function copyAsJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value) ?? 'null')
}

const withSortedKeys = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** Whatever the order of their keys. */
export function isSameJson(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys)
}
