import { visibility } from '@seatkeeper/api/people'
import { call, useApi } from '@seatkeeper/api/react'
import { isRefusal } from '@seatkeeper/protocol'
import { useState } from 'react'
import { explain } from '../i18n/shared-text.ts'
import { Checkbox } from '../ui/Field.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'

const path = '/api/me/visibility'

export function Visibility() {
  const read = useApi(path, visibility)
  const [asked, setAsked] = useState<boolean>()

  async function choose(hidden: boolean): Promise<void> {
    setAsked(hidden)
    const answer = await call('PUT', path, visibility, { hidden })
    if (isRefusal(answer)) toast(explain(answer), 'bad')
    else await read.mutate(answer)
    setAsked(undefined)
  }

  return (
    <section className="panel stack">
      <h2>{t('privacy')}</h2>
      <Loaded from={read}>
        {({ hidden }) => (
          <Checkbox
            label={t('hide')}
            checked={asked ?? hidden}
            onChange={({ target }) => void choose(target.checked)}
          />
        )}
      </Loaded>
      <p className="soft">{t('hideHint')}</p>
    </section>
  )
}
