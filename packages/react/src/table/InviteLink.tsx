import { t } from './text.ts'

/** A field, because a page on plain HTTP has no clipboard. */
export function InviteLink({ link }: { link: string | undefined }) {
  return (
    <label>
      {t('inviteLink')}
      <input readOnly value={link ?? ''} onFocus={({ target }) => target.select()} />
    </label>
  )
}
