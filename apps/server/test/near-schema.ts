import fc from 'fast-check'

const awkwardText = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '%',
  '_',
  '\\',
  "'; --",
  '=1+1',
  '__proto__',
  '名',
  'x'.repeat(600),
]
const awkwardNumbers = [0, 1, 2, 3, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e300]
const awkwardDates = [
  '0000-01-01T00:00:00Z',
  '9999-12-31T23:59:59-23:59',
  '2026-02-30T00:00:00Z',
  '2026-01-01T00:00:00Z',
]

const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(...awkwardText, ...awkwardNumbers))

function fitting(schema, known) {
  const options = schema.anyOf ?? schema.oneOf
  if (options) return fc.oneof(...options.map((option) => near(option, known)))
  if ('const' in schema) return fc.constant(schema.const)
  if (schema.enum) return fc.constantFrom(...schema.enum)
  if (schema.format === 'date-time') return fc.constantFrom(...awkwardDates)
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, near(field, known)])
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [], noNullPrototype: true })
    }
    case 'array':
      return fc.array(near(schema.items ?? {}, known), { maxLength: 4 })
    case 'string':
      if (schema.pattern) return fc.constantFrom(...known, 'unknown')
      return fc.oneof(fc.constantFrom(...awkwardText, ...known), fc.string({ unit: 'binary' }))
    case 'integer':
    case 'number':
      return fc.oneof(fc.nat(3), fc.constantFrom(...awkwardNumbers))
    case 'boolean':
      return fc.boolean()
    default:
      return anything
  }
}

/** Values that mostly have a JSON schema's shape, so that they get past it to the code behind. `known` are real ids. */
export function near(schema, known) {
  return fc.oneof({ arbitrary: fitting(schema, known), weight: 15 }, { arbitrary: anything, weight: 1 })
}
