import { readInviteCode } from '@seatkeeper/api'
import { Button } from '@seatkeeper/react/ui'
import { type SyntheticEvent, useState } from 'react'
import { useLocation } from 'wouter'
import { Field } from '../ui/Field.tsx'
import { t } from './text.ts'

export function JoinByCode() {
  const [, navigate] = useLocation()
  const [typed, setTyped] = useState('')

  function join(event: SyntheticEvent) {
    event.preventDefault()
    navigate(`/join/${readInviteCode(typed) || '-'}`)
  }

  return (
    <form className="join-by-code" onSubmit={join}>
      <Field
        label={t('code')}
        value={typed}
        required
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit">{t('join')}</Button>
    </form>
  )
}
