import { me } from '@seatkeeper/api/accounts'
import { call, useSubmit } from '@seatkeeper/api/react'
import { isRefusal } from '@seatkeeper/protocol'
import { Button } from '@seatkeeper/react/ui'
import { explain } from '../i18n/shared-text.ts'
import { loadMe, useMe } from '../session/me.ts'
import { Problem } from '../ui/Problem.tsx'
import { t } from './text.ts'
import { useIsDemo } from './use-is-demo.ts'

/** Ranked needs a registered account, so a guest is given one, with a password that nobody keeps. */
async function registerAs(name: string) {
  const password = crypto.getRandomValues(new Uint32Array(4)).join('-')
  const answer = await call('POST', '/api/register', me, { name, password })
  return isRefusal(answer) ? answer : loadMe()
}

export function DemoInvitation({ onQueue }: { onQueue: () => void }) {
  const account = useMe()
  const { busy, refusal, onSubmit } = useSubmit(
    async () => (account.registered ? account : registerAs(account.name)),
    onQueue,
  )
  if (!useIsDemo()) return null
  return (
    <form className="panel row spread" onSubmit={onSubmit}>
      <div>
        <p>{t('about')}</p>
        <p className="soft">{t('tryIt')}</p>
        <Problem text={refusal && explain(refusal)} />
      </div>
      <Button type="submit" tone="primary" aria-disabled={busy}>
        {t('seatMe')}
      </Button>
    </form>
  )
}
