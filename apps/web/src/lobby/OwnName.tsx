import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import { accountName, me } from '@seatkeeper/protocol/accounts'
import { type SyntheticEvent, useState } from 'react'
import { session, useMe } from '../account/me.ts'
import { call } from '../api/call.ts'
import { useRefusalText, useSharedText } from '../i18n/shared-text.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { Field } from '../ui/Field.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { useLobbyText } from './text.ts'

function NameDialog({ onClose }: { onClose: () => void }) {
  const t = useLobbyText()
  const shared = useSharedText()
  const explain = useRefusalText()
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
  const t = useLobbyText()
  const [open, setOpen] = useState(false)
  return (
    <>
      <IconButton icon="edit" label={t('changeName')} onClick={() => setOpen(true)} />
      {open && <NameDialog onClose={() => setOpen(false)} />}
    </>
  )
}

export function OwnName() {
  const t = useLobbyText()
  return (
    <div className="own-name">
      <span className="soft">{t('playingAs')}</span>
      <bdi>{useMe().name}</bdi>
      <ChangeName />
    </div>
  )
}
