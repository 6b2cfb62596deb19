import { newRecoveryCode, recoveryCodeState } from '@seatkeeper/api/accounts'
import { call, refreshApi, useApi, useSubmit } from '@seatkeeper/api/react'
import { formatInstant } from '@seatkeeper/react/text'
import { Button, Dialog } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { t as shared } from '../i18n/shared-text.ts'
import { newCode } from '../recovery-code/new-code.ts'
import { useMe } from '../session/me.ts'
import { Field } from '../ui/Field.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { AccountProblem } from './AccountProblem.tsx'
import { t } from './text.ts'

const path = '/api/me/recovery-code'

function MakeCode({ onClose }: { onClose: () => void }) {
  const { id } = useMe()
  const { busy, refusal, onSubmit } = useSubmit(
    (fields) => call('POST', path, newRecoveryCode, fields),
    ({ recoveryCode }) => {
      newCode.set({ account: id, code: recoveryCode })
      refreshApi(path)
      // The code shows at the top of the page, and a dialog that closes scrolls back to its button.
      flushSync(onClose)
      scrollTo(0, 0)
    },
  )
  return (
    <Dialog title={t('code.make')} onClose={onClose}>
      <form className="stack" onSubmit={onSubmit}>
        <p>{t('code.effect')}</p>
        <Field label={t('password')} name="password" type="password" autoComplete="current-password" />
        <AccountProblem refusal={refusal} />
        <div className="row spread">
          <Button onClick={onClose}>{shared('cancel')}</Button>
          <Button type="submit" tone="primary" aria-disabled={busy}>
            {t('code.confirm')}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}

export function RecoveryCode() {
  const [isMaking, setMaking] = useState(false)
  return (
    <section className="panel stack">
      <h2>{t('code.title')}</h2>
      <Loaded from={useApi(path, recoveryCodeState)}>
        {({ madeAt }) => (
          <p className="soft">{madeAt === null ? t('code.none') : t('code.made', { time: formatInstant(madeAt) })}</p>
        )}
      </Loaded>
      <Button onClick={() => setMaking(true)}>{t('code.make')}</Button>
      {isMaking && <MakeCode onClose={() => setMaking(false)} />}
    </section>
  )
}
