import { TextInput } from '@mantine/core'
import { t } from './text.ts'

interface Props {
  /** While enrolling, there is no recovery code yet. */
  isFromAppOnly?: boolean
  value: string
  onChange: (code: string) => void
}

/** A code of the member's second factor. */
export const CodeField = ({ isFromAppOnly, value, onChange }: Props) => (
  <TextInput
    label={t('code')}
    description={t(isFromAppOnly ? 'codeFromApp' : 'codeOfEitherKind')}
    inputMode={isFromAppOnly ? 'numeric' : undefined}
    autoComplete="one-time-code"
    spellCheck={false}
    autoFocus={!isFromAppOnly}
    required
    withAsterisk={false}
    value={value}
    onChange={({ target }) => onChange(target.value)}
  />
)
