import { isRefusal } from '@seatkeeper/protocol'
import { Suspense } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Route, Switch, useLocation } from 'wouter'
import { session } from '../account/me.ts'
import { Connection } from '../connection/Connection.tsx'
import { DemoMark } from '../demo/DemoMark.tsx'
import { useRefusalText, useSharedText } from '../i18n/shared-text.ts'
import { Lab } from '../lab/Lab.tsx'
import { Button } from '../ui/Button.tsx'
import { Part } from '../ui/Part.tsx'
import { useStore } from '../ui/store.ts'
import { Toasts } from '../ui/Toasts.tsx'
import { Broken } from './Broken.tsx'
import { Message } from './Message.tsx'
import { Page } from './Page.tsx'
import { type Routes, routes, routesAtTheDoor } from './routes.ts'
import { useAppText } from './text.ts'

function Pages({ routes }: { routes: Routes }) {
  const [address] = useLocation()
  return (
    <ErrorBoundary FallbackComponent={Broken} resetKeys={[address]}>
      <Suspense fallback={<Page>{null}</Page>}>
        <Switch>
          {routes.map(({ path, page: Content }) => (
            <Route key={path} path={path}>
              <Content />
            </Route>
          ))}
        </Switch>
      </Suspense>
    </ErrorBoundary>
  )
}

export function App() {
  const t = useAppText()
  const shared = useSharedText()
  const explain = useRefusalText()
  const account = useStore(session)
  if (account === null) return <p className="starting soft">{shared('loading')}</p>
  if (isRefusal(account)) {
    if (account.refused === 'guests_disabled') return <Pages routes={routesAtTheDoor} />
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
        <Pages routes={routes} />
      </Connection>
      <Lab />
      <Part>
        <Toasts />
      </Part>
      <Part>
        <DemoMark />
      </Part>
    </>
  )
}
