import {
  ActionIcon,
  Autocomplete,
  Button,
  Group,
  Input,
  NativeSelect,
  NumberInput,
  Stack,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core'
import type { SettingField, SettingValue } from '@seatkeeper/api/admin'
import { IconTrash } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { labelOf, labelOfChoice } from './labels.ts'
import { t } from './text.ts'

export interface ControlProps {
  field: SettingField
  value: SettingValue
  onChange: (value: SettingValue) => void
  frame: { label: string; description: ReactNode; error: ReactNode; disabled: boolean }
}

/** A decimal point is let in even where it is wrong. Dropping it would make 15 of 1.5, where the server refuses it in words. */
const numeric = { allowNegative: false, hideControls: true }
const longestLine = 100
const textOf = (value: SettingValue) => (typeof value === 'string' ? value : '')

function Duration({ field, value, onChange, frame: { disabled, ...frame } }: ControlProps) {
  const [, amount = '', unit = 's'] = /^([\d.]*)(\D+)$/.exec(value === '0ms' ? '0m' : textOf(value)) ?? []
  const units = Object.entries(t.all('units')).map(([value, label]) => ({ value, label }))
  return (
    <Input.Wrapper {...frame} labelElement="div">
      <Group gap="xs" wrap="nowrap" mt={5} mb={frame.error ? 5 : 0}>
        <NumberInput
          {...numeric}
          allowedDecimalSeparators={['.', ',', '。']}
          flex={1}
          aria-label={frame.label}
          disabled={disabled}
          value={amount}
          onChange={(typed) => onChange(`${typed}${unit}`)}
        />
        <NativeSelect
          id={`${field.path}-unit`}
          aria-label={t('unitOf', frame)}
          data={units}
          disabled={disabled}
          value={unit}
          onChange={({ target }) => onChange(`${amount}${target.value}`)}
        />
      </Group>
    </Input.Wrapper>
  )
}

/** A list of rows of numbers, such as the levels of penalties. */
function Rows({ field, value, onChange, frame: { disabled, ...frame } }: ControlProps) {
  const rows = (Array.isArray(value) ? value : []).map((row): Record<string, number | string> => Object(row))
  return (
    <Input.Wrapper {...frame} labelElement="div">
      <Stack gap="xs" my={5} align="start">
        {rows.map((row, index) => (
          <Group key={index} gap="xs" wrap="nowrap" align="end" role="group" aria-label={t('row', { index })}>
            {Object.entries(row).map(([name, number]) => (
              <NumberInput
                {...numeric}
                key={name}
                size="xs"
                label={labelOf(`${field.path}.${name}`)}
                disabled={disabled}
                value={number}
                onChange={(typed) => onChange(rows.with(index, { ...row, [name]: typed }))}
              />
            ))}
            <ActionIcon
              size={30}
              variant="default"
              aria-label={t('removeRow', { index })}
              disabled={disabled || rows.length === 1}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            >
              <IconTrash size={16} aria-hidden />
            </ActionIcon>
          </Group>
        ))}
        <Button size="xs" variant="default" disabled={disabled} onClick={() => onChange([...rows, ...rows.slice(-1)])}>
          {t('addRow')}
        </Button>
      </Stack>
    </Input.Wrapper>
  )
}

/** The control that a setting's schema calls for. */
export function Control(props: ControlProps) {
  const { field, value, onChange, frame } = props
  const { type, format, maxLength, enum: choices } = field.schema
  const typed = {
    value: textOf(value),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  }
  if (Array.isArray(choices)) {
    const data = choices.map((choice: string) => ({ value: choice, label: labelOfChoice(choice) }))
    return <NativeSelect {...frame} {...typed} data={data} />
  }
  if (type === 'boolean')
    return <Switch {...frame} checked={value === true} onChange={({ target }) => onChange(target.checked)} />
  if (type === 'integer')
    return (
      <NumberInput
        {...frame}
        {...numeric}
        value={typeof value === 'number' ? value : textOf(value)}
        onChange={onChange}
      />
    )
  if (type === 'array') return <Rows {...props} />
  if (format === 'duration') return <Duration {...props} />
  if (format === 'time-zone')
    return (
      <Autocomplete
        {...frame}
        limit={8}
        data={Intl.supportedValuesOf('timeZone')}
        value={textOf(value)}
        onChange={onChange}
      />
    )
  return Number(maxLength) > longestLine ? (
    <Textarea {...frame} {...typed} autosize minRows={2} maxRows={12} />
  ) : (
    <TextInput {...frame} {...typed} />
  )
}
