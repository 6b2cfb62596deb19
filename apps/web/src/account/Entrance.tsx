import { meWithRecoveryCode, passwordLength } from '@seatkeeper/api/accounts'
import { call, useSubmit } from '@seatkeeper/api/react'
import type { Refusal } from '@seatkeeper/protocol'
import { Button } from '@seatkeeper/react/ui'
import { Link, Redirect } from 'wouter'
import { explain } from '../i18n/shared-text.ts'
import { Page } from '../page/Page.tsx'
import { newCode } from '../recovery-code/new-code.ts'
import { useMeIfAny } from '../session/me.ts'
import { useSite } from '../club/use-site.ts'
import { Field } from '../ui/Field.tsx'
import { toast } from '../ui/toast.ts'
import { useTitle } from '../ui/use-title.ts'
import { changeAccount } from './change-account.ts'
import { t } from './text.ts'
import './account.css'

const ways = {
  register: { path: '/api/register', other: '/login', autoComplete: 'new-password' },
  logIn: { path: '/api/login', other: '/register', autoComplete: 'current-password' },
  recover: { path: '/api/recover', other: '/login', autoComplete: 'new-password' },
}

/** Logging in makes no code. */
const admitted = meWithRecoveryCode.partial({ recoveryCode: true })

function fieldOf({ refused, detail }: Refusal) {
  if (refused === 'invite_required') return 'invitation'
  if (detail === 'wrong_code') return 'code'
  return refused === 'name_taken' || detail?.startsWith('name_') ? 'name' : 'password'
}

function Entrance({ way }: { way: keyof typeof ways }) {
  const { path, other, autoComplete } = ways[way]
  const { busy, refusal, onSubmit } = useSubmit(
    (fields) => call('POST', path, admitted, fields),
    async ({ id, name, recoveryCode }) => {
      newCode.set(recoveryCode ? { account: id, code: recoveryCode } : null)
      await changeAccount()
      toast(t(`${way}.done`, { name }), 'good')
    },
  )
  const problemWith = (field: string) => (refusal && fieldOf(refusal) === field ? explain(refusal) : undefined)
  useTitle(t(`${way}.title`))
  const current = useMeIfAny()
  const isInviteOnly = useSite()?.door.registration === 'invite-only'
  if (current?.registered) return <Redirect href="/" replace />

  return (
    <Page>
      <form className="panel stack entrance" onSubmit={onSubmit}>
        <h1>{t(`${way}.title`)}</h1>
        <p className="soft">{t(current || way === 'recover' ? `${way}.why` : 'membersOnly')}</p>
        {way === 'register' && isInviteOnly && (
          <Field
            label={t('invitation')}
            name="invitation"
            defaultValue={location.hash.slice(1)}
            autoComplete="off"
            hint={t('invitationHint')}
            problem={problemWith('invitation')}
          />
        )}
        <Field
          label={t('name')}
          name="name"
          defaultValue={way === 'register' ? current?.name : ''}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          problem={problemWith('name')}
        />
        {way === 'recover' && (
          <Field
            label={t('code.title')}
            name="code"
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            problem={problemWith('code') && t('recover.wrong')}
          />
        )}
        <Field
          label={t(way === 'recover' ? 'change.next' : 'password')}
          name="password"
          type="password"
          autoComplete={autoComplete}
          hint={way === 'logIn' ? undefined : t('passwordHint', passwordLength)}
          problem={problemWith('password')}
        />
        <Button type="submit" tone="primary" aria-disabled={busy}>
          {t(`${way}.submit`)}
        </Button>
        <Link href={other}>{t(`${way}.other`)}</Link>
        {way === 'logIn' && <Link href="/recover">{t('recover.offer')}</Link>}
      </form>
    </Page>
  )
}

export const Register = () => <Entrance way="register" />
export const LogIn = () => <Entrance way="logIn" />
export const Recover = () => <Entrance way="recover" />
