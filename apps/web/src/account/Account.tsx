import { passwordLength } from '@seatkeeper/api/accounts'
import { basePath, call, refreshApi, useSubmit } from '@seatkeeper/api/react'
import { Button, Dialog } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { Link, useLocation } from 'wouter'
import * as z from 'zod'
import { t as shared } from '../i18n/shared-text.ts'
import { Page } from '../page/Page.tsx'
import { BlockList } from '../people/BlockList.tsx'
import { NewRecoveryCode } from '../recovery-code/NewRecoveryCode.tsx'
import { useMe } from '../session/me.ts'
import { Field } from '../ui/Field.tsx'
import { toast } from '../ui/toast.ts'
import { AccountProblem } from './AccountProblem.tsx'
import { changeAccount } from './change-account.ts'
import { Logins } from './Logins.tsx'
import { RecoveryCode } from './RecoveryCode.tsx'
import { t } from './text.ts'
import './account.css'

const post = (path: string) => (fields: object) => call('POST', path, z.undefined(), fields)

/** A form after which the player is a new guest in the lobby. */
function useFarewell(path: string, farewell: string) {
  const [, navigate] = useLocation()
  return useSubmit(post(path), async () => {
    await changeAccount()
    navigate('/')
    toast(farewell)
  })
}

function LogOut({ name }: { name: string }) {
  const { busy, refusal, onSubmit } = useFarewell('/api/logout', t('loggedOut'))
  return (
    <form className="panel row spread whole" onSubmit={onSubmit}>
      <p>{t('loggedInAs', { name })}</p>
      <Button type="submit" aria-disabled={busy}>
        {t('logOut')}
      </Button>
      <AccountProblem refusal={refusal} />
    </form>
  )
}

function ChangePassword({ name }: { name: string }) {
  const { busy, refusal, onSubmit } = useSubmit(post('/api/password'), (_answer, form) => {
    form.reset()
    refreshApi('/api/me/logins')
    toast(t('change.done'), 'good')
  })
  return (
    <form className="panel stack tall" onSubmit={onSubmit}>
      <h2>{t('change.title')}</h2>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={name} />
      <Field label={t('change.current')} name="current" type="password" autoComplete="current-password" />
      <Field
        label={t('change.next')}
        name="password"
        type="password"
        autoComplete="new-password"
        hint={t('passwordHint', passwordLength)}
      />
      <AccountProblem refusal={refusal} />
      <Button type="submit" tone="primary" aria-disabled={busy}>
        {t('change.title')}
      </Button>
    </form>
  )
}

function ConfirmDeletion({ onClose }: { onClose: () => void }) {
  const { registered } = useMe()
  const { busy, refusal, onSubmit } = useFarewell('/api/me/delete', t('erase.done'))
  return (
    <Dialog title={t('erase.title')} onClose={onClose}>
      <form className="stack" onSubmit={onSubmit}>
        <p>{t('erase.effect')}</p>
        {registered && <Field label={t('password')} name="password" type="password" autoComplete="current-password" />}
        <AccountProblem refusal={refusal} />
        <div className="row spread">
          <Button onClick={onClose}>{shared('cancel')}</Button>
          <Button type="submit" tone="danger" aria-disabled={busy}>
            {t('erase.confirm')}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}

export function Account() {
  const { name, registered } = useMe()
  const [deleting, setDeleting] = useState(false)
  return (
    <Page title={t('title')}>
      <NewRecoveryCode />
      <div className="account">
        {registered ? (
          <>
            <LogOut name={name} />
            <ChangePassword name={name} />
            <RecoveryCode />
            <Logins />
          </>
        ) : (
          <div className="panel row spread whole">
            <p>{t('guest', { name })}</p>
            <Link href="/register" className="button primary">
              {t('register.submit')}
            </Link>
          </div>
        )}
        <section className="panel stack">
          <h2>{t('data.title')}</h2>
          <p className="soft">{t('data.contents')}</p>
          <a className="button" href={`${basePath}/api/me/export`} download>
            {t('data.export')}
          </a>
        </section>
        <section className="panel stack">
          <h2>{t('erase.title')}</h2>
          <p className="soft">{t('erase.effect')}</p>
          <Button onClick={() => setDeleting(true)}>{t('erase.title')}</Button>
        </section>
        <BlockList />
      </div>
      {deleting && <ConfirmDeletion onClose={() => setDeleting(false)} />}
    </Page>
  )
}
