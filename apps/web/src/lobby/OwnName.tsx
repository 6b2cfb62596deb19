import { accountName, me } from '@seatkeeper/api/accounts'
import { call } from '@seatkeeper/api/react'
import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import { Button, Dialog, IconButton } from '@seatkeeper/react/ui'
import { type SyntheticEvent, useState } from 'react'
import { explain, t as shared } from '../i18n/shared-text.ts'
import { session, useMe } from '../session/me.ts'
import { Field } from '../ui/Field.tsx'
import { t } from './text.ts'

function NameDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState(useMe().name)
  const [refusal, setRefusal] = useState<Refusal>()

  async function save(event: SyntheticEvent) {
    event.preventDefault()
    const { data: name, error } = accountName.safeParse(typed)
    const answer = error ? refuse('malformed', error.issues[0]?.message) : await call('PATCH', '/api/me', me, { name })
    if (isRefusal(answer)) return setRefusal(answer)
    session.set(answer)
    return onClose()
  }

  return (
    <Dialog title={t('changeName')} onClose={onClose}>
      <form className="stack" onSubmit={(event) => void save(event)}>
        <Field
          label={t('name')}
          value={typed}
          autoComplete="nickname"
          data-autofocus
          problem={refusal && explain(refusal)}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" tone="primary">
          {shared('save')}
        </Button>
      </form>
    </Dialog>
  )
}

export function ChangeName() {
  const [open, setOpen] = useState(false)
  return (
    <>
      <IconButton icon="edit" label={t('changeName')} onClick={() => setOpen(true)} />
      {open && <NameDialog onClose={() => setOpen(false)} />}
    </>
  )
}

export function OwnName() {
  return (
    <div className="own-name">
      <span className="soft">{t('playingAs')}</span>
      <bdi>{useMe().name}</bdi>
      <ChangeName />
    </div>
  )
}
