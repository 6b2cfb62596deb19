import { type AbandonRecord, appealLength, appealRecord } from '@seatkeeper/api/discipline'
import { call, refreshApi, useSubmit } from '@seatkeeper/api/react'
import { Button, Dialog } from '@seatkeeper/react/ui'
import { useId, useState } from 'react'
import { explain } from '../i18n/shared-text.ts'
import { Problem } from '../ui/Problem.tsx'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'
import '../ui/field.css'

/** Draws nothing for an abandon that cannot be appealed, or that costs nothing now or later. */
export function AppealButton({ abandon: { id, kind, penalty } }: { abandon: AbandonRecord }) {
  const field = useId()
  const [open, setOpen] = useState(false)
  // Kept here, so that closing the dialog by accident loses nothing.
  const [text, setText] = useState('')
  const { busy, refusal, onSubmit } = useSubmit(
    (fields) => call('POST', `/api/penalties/${id}/appeal`, appealRecord, fields),
    () => {
      setOpen(false)
      toast(t('appeal.sent'), 'good')
      refreshApi()
    },
  )
  if (kind !== 'counted' || penalty?.appeal) return null

  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        {t('appeal.open')}
      </Button>
      {open && (
        <Dialog title={t('appeal.title')} onClose={() => setOpen(false)}>
          <form className="stack" onSubmit={onSubmit}>
            <p className="soft">{t('appeal.how')}</p>
            <div className="field">
              <label htmlFor={field}>{t('appeal.text')}</label>
              <textarea id={field} name="text" rows={5} value={text} onChange={({ target }) => setText(target.value)} />
              <small className={text.length > appealLength ? 'problem' : 'soft'}>
                {text.length} / {appealLength}
              </small>
            </div>
            <Problem text={refusal && explain(refusal)} />
            <Button type="submit" tone="primary" aria-disabled={busy}>
              {t('appeal.send')}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  )
}
