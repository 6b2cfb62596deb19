import { isRefusal } from '@seatkeeper/protocol'
import { Suspense } from 'react'
import { Route, Switch } from 'wouter'
import { session } from '../account/me.ts'
import { Connection } from '../connection/Connection.tsx'
import { DemoMark } from '../demo/DemoMark.tsx'
import { useRefusalText, useSharedText } from '../i18n/shared-text.ts'
import { Button } from '../ui/Button.tsx'
import { useStore } from '../ui/store.ts'
import { Toasts } from '../ui/Toasts.tsx'
import { Message } from './Message.tsx'
import { routes } from './routes.ts'
import { useAppText } from './text.ts'

export function App() {
  const t = useAppText()
  const shared = useSharedText()
  const explain = useRefusalText()
  const account = useStore(session)
  if (account === null) return null
  if (isRefusal(account)) {
    return (
      <Message icon="offline" title={t('cannotStart')}>
        <p>{explain(account)}</p>
        <Button tone="primary" onClick={() => location.reload()}>
          {shared('tryAgain')}
        </Button>
      </Message>
    )
  }
  return (
    <>
      <Connection>
        <Suspense>
          <Switch>
            {routes.map(({ path, page: Content }) => (
              <Route key={path} path={path}>
                <Content />
              </Route>
            ))}
          </Switch>
        </Suspense>
      </Connection>
      <Toasts />
      <DemoMark />
    </>
  )
}
