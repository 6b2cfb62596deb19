import type { NamedGame } from '@seatkeeper/table'
import { useMemo } from 'react'
import type * as z from 'zod'
import { useGameUi } from '../games/use-game-ui.ts'
import { Checkbox, Select } from '../ui/Field.tsx'

interface Props {
  /** Selects stand in a row, and checkboxes below it. */
  kind: 'select' | 'checkbox'
  game: NamedGame
  options: Record<string, unknown>
  disabled: boolean
  onChange: (name: string, value: unknown) => void
}

/** The server's settings can give a table a value that is not on the list. */
export const including = (current: number, usual: number[]) => [...new Set([current, ...usual])].sort((a, b) => a - b)

/** An enum's values, or a number's `examples`, or else the whole of its range if that is short. */
function choicesOf(schema: z.core.JSONSchema.JSONSchema, current: unknown): (string | number)[] {
  const { enum: values, examples, minimum = 0, maximum = Infinity } = schema
  if (typeof current !== 'number' || values) return (values ?? []) as (string | number)[]
  const length = maximum - minimum < 30 ? maximum - minimum + 1 : 0
  return including(current, examples?.map(Number) ?? Array.from({ length }, (_, index) => minimum + index))
}

/** Too long for half of a phone's width. A Chinese character is as wide as two letters. */
const isLong = (label: string) => label.replace(/\p{Script=Han}/gu, '..').length > 14

/** A game's options, drawn from its schema. */
export function OptionFields({ kind, game, options, disabled, onChange }: Props) {
  const ui = useGameUi(game)
  const { properties = {} } = useMemo(() => game.schemas.options.toJSONSchema(), [game])
  return Object.entries(properties).map(([name, schema]) => {
    const value = options[name] ?? (typeof schema === 'object' ? schema.default : undefined)
    const field = { label: ui.optionText(name), disabled }
    if (typeof value === 'boolean') {
      return (
        kind === 'checkbox' && (
          <Checkbox key={name} {...field} checked={value} onChange={({ target }) => onChange(name, target.checked)} />
        )
      )
    }
    if (kind !== 'select' || typeof schema !== 'object' || (typeof value !== 'string' && typeof value !== 'number'))
      return null
    const choices = choicesOf(schema, value).map((choice) => ({ value: choice, label: ui.optionText(name, choice) }))
    return (
      <div key={name} className={choices.some(({ label }) => isLong(label)) ? 'wide-field' : undefined}>
        <Select {...field} value={value} options={choices} onChange={(chosen) => onChange(name, chosen)} />
      </div>
    )
  })
}
