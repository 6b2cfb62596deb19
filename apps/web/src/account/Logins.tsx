import { loginList } from '@seatkeeper/api/accounts'
import { call, useApi, useSend } from '@seatkeeper/api/react'
import { formatInstant } from '@seatkeeper/react/text'
import { Button } from '@seatkeeper/react/ui'
import * as z from 'zod'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Panel.tsx'
import { AccountProblem } from './AccountProblem.tsx'
import { t } from './text.ts'

const path = '/api/me/logins'

export function Logins() {
  const read = useApi(path, loginList, { dedupingInterval: 0 })
  const { busy, refusal, send } = useSend(
    (id: string) => call('DELETE', `${path}/${id}`, z.undefined()),
    () => read.mutate(),
  )
  return (
    <Panel title={t('logins.title')}>
      <Loaded from={read}>
        {(logins) => (
          <ul className="stack logins">
            {logins.map(({ id, browser, firstUsedAt, lastUsedAt, isCurrent }) => (
              <li key={id}>
                <p>
                  <bdi>{browser ?? t('logins.unknown')}</bdi>
                  <small className="soft">{t('logins.first', { time: formatInstant(firstUsedAt) })}</small>
                  <small className="soft">{t('logins.last', { time: formatInstant(lastUsedAt) })}</small>
                </p>
                {isCurrent ? (
                  <span className="badge">{t('logins.current')}</span>
                ) : (
                  <Button small aria-disabled={busy} onClick={() => send(id)}>
                    {t('logins.end')}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <AccountProblem refusal={refusal} />
    </Panel>
  )
}
