import { type ComponentProps, useId } from 'react'
import './field.css'

interface FieldProps extends ComponentProps<'input'> {
  label: string
  hint?: string
  problem?: string
}

export function Field({ label, hint, problem, ...input }: FieldProps) {
  const id = useId()
  const note = problem ?? hint
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-invalid={problem !== undefined} aria-describedby={note && `${id}-note`} {...input} />
      {note && (
        <small id={`${id}-note`} className={problem ? 'problem' : 'soft'} role={problem && 'alert'}>
          {note}
        </small>
      )}
    </div>
  )
}

interface SelectProps<Value> {
  label: string
  value: Value
  options: readonly { value: Value; label: string }[]
  onChange: (value: Value) => void
  disabled?: boolean
}

export function Select<Value extends string | number>({ label, options, onChange, ...select }: SelectProps<Value>) {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        {...select}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? select.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  )
}

export function Checkbox({ label, ...input }: ComponentProps<'input'> & { label: string }) {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} />
      {label}
    </label>
  )
}
